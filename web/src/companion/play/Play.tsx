import { useLayoutEffect, useRef } from "preact/hooks";
import type { Turn } from "../../api/types";
import { t } from "../../i18n";
import { Button } from "../parts/Button";
import { Undo } from "../parts/Undo";
import { Rulings } from "../reference/Rulings";
import type { AtTable } from "../table";
import { say } from "../text";
import type { TableView } from "../types";
import { News } from "./News";
import { Peek } from "./Peek";
import { ReportButtons } from "./ReportButtons";
import { Standings } from "./Standings";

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

/** The whole card takes the turn's colour, to be read from the far side of the table. */
function TurnCard({ view, turn }: { view: TableView; turn: Turn }) {
  const { tracking } = view.companion;
  const name = view.players[turn.seat]?.name ?? "";
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const duty = tracking === "faults" && turn.duty;
  return (
    <section class={`real-turn ${turn.colour}`} aria-live="polite" aria-atomic="true">
      <p>{say("play.turn", { number: turn.number })}</p>
      <h1 ref={heading} tabIndex={-1} style={{ "--letters": name.length }}>
        <bdi>{name}</bdi> <small>{say("play.plays")}</small>{" "}
        <strong>{t(`colour_title.${turn.colour}`)}</strong>
      </h1>
      <p>
        {(duty === "lift" || duty === "lay_base") && say(`play.duty.${duty}`)}
        {tracking === "none" && say("play.then")}
      </p>
    </section>
  );
}
