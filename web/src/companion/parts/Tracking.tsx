import { Choice } from "../../ui/Choice";
import type { AtTable } from "../table";
import { say } from "../text";

const LEVELS = ["none", "turns", "faults"] as const;

export function Tracking({ table, view }: AtTable) {
  const { tracking } = view.companion;
  return (
    <div class="real-stack">
      <Choice
        legend={say("track.title")}
        options={LEVELS}
        value={tracking}
        label={(level) => say(`track.${level}.name`)}
        onChange={(level) => table.act(table.anySeat, { type: "track", level })}
      />
      <p class="muted">{say(`track.${tracking}.text`)}</p>
    </div>
  );
}
