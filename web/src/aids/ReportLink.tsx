import { Icon } from "../ui/Icon";
import { say } from "./text";

/** Of the latest try or, in a replay, of a step's. */
export function ReportLink({ code, step }: { code: string; step?: number }) {
  const query = step === undefined ? "" : `?step=${step}`;
  return (
    <a
      class="button small"
      href={`/api/rooms/${code}/report${query}`}
      title={say("report.about")}
      download
    >
      <Icon name="download" />
      {say("report.label")}
    </a>
  );
}
