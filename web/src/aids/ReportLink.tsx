import { files } from "../api/client";
import { Download } from "../ui/Download";
import { say } from "./text";

/** Of the latest try or, in a replay, of a step's. */
export function ReportLink({ code, step }: { code: string; step?: number }) {
  return (
    <Download class="button small" path={files.report(code, step)} title={say("report.about")}>
      {say("report.label")}
    </Download>
  );
}
