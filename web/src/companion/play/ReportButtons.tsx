import { useState } from "preact/hooks";
import type { Turn } from "../../api/types";
import { t } from "../../i18n";
import { COLOURS } from "../../rules/tables";
import { Button } from "../parts/Button";
import type { AtTable } from "../table";
import { say } from "../text";
import { FaultDialog } from "./FaultDialog";

/** The buttons that end a turn, as far as the table has chosen to tell. */
export function ReportButtons({ table, view, turn }: AtTable & { turn: Turn }) {
  // Tied to a version, so that the dialog closes as soon as any phone has told the fault.
  const [faultAt, setFaultAt] = useState<number | null>(null);
  const { tracking, mat } = view.companion;
  if (tracking === "none") return null;
  if (tracking === "turns")
    return (
      <div class="real-reports" data-any-phone>
        <Button look="primary" onClick={() => table.report({ type: "next" })}>
          {say("play.next")}
        </Button>
        <Button look="danger" onClick={() => table.report({ type: "fault", faults: ["red"] })}>
          {say("play.red_fault")}
        </Button>
      </div>
    );

  const colours = view.rules.capture === "choice" ? COLOURS : [null];
  return (
    <div class="real-reports" data-any-phone>
      {mat.groups.flatMap(({ size }, group) =>
        colours.map((colour) => (
          <Button
            key={`${group} ${colour}`}
            look="primary"
            onClick={() => table.report({ type: "captured", group, colour })}
          >
            {colour
              ? say("play.captured_as", { size, colour: t(`colour.${colour}`) })
              : say("play.captured", { size })}
          </Button>
        )),
      )}
      {turn.duty !== "lift" && (
        <Button look="primary" onClick={() => table.report({ type: "leaned" })}>
          {say(turn.duty === "lay_base" ? "play.laid" : "play.leaned")}
        </Button>
      )}
      <Button look="danger" onClick={() => setFaultAt(view.version)}>
        {say("play.fault")}
      </Button>
      {faultAt === view.version && (
        <FaultDialog table={table} view={view} onClose={() => setFaultAt(null)} />
      )}
    </div>
  );
}
