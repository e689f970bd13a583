import type { Turn } from "../../api/types";
import { Button } from "../parts/Button";
import { Undo } from "../parts/Undo";
import { Rulings } from "../reference/Rulings";
import type { AtTable } from "../table";
import { say } from "../text";
import { News } from "./News";
import { Peek } from "./Peek";
import { ReportButtons } from "./ReportButtons";
import { Standings } from "./Standings";
import { TurnCard } from "./TurnCard";

interface Props extends AtTable {
  turn: Turn;
  awake: boolean;
  onCount(): void;
}

export function Play({ table, view, turn, awake, onCount }: Props) {
  return (
    <div class="real-play">
      <TurnCard view={view} turn={turn} />
      <div class="real-controls">
        <News view={view} />
        {table.takesPart && <ReportButtons table={table} view={view} turn={turn} />}
        <Standings view={view} />
        <div class="real-grid">
          <Rulings view={view} />
          {view.variant && table.seats.length > 0 && <Peek table={table} view={view} />}
          <Undo table={table} view={view} />
          {table.takesPart && (
            <Button
              look={view.companion.tracking === "none" ? "primary" : undefined}
              onClick={onCount}
            >
              {say("play.end")}
            </Button>
          )}
        </div>
        {!awake && turn.number === 1 && <p class="faint">{say("play.may_sleep")}</p>}
      </div>
    </div>
  );
}
