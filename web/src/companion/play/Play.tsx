import * as v from "valibot";
import type { Turn } from "../../api/types";
import { t } from "../../i18n";
import { describeEvent } from "../../room/words";
import { Count } from "../ending/Count";
import { RedDisc } from "../opening/pictures";
import { Button } from "../parts/Button";
import { Undo } from "../parts/Undo";
import { Rulings } from "../reference/Rulings";
import { useStoredState } from "../stored-state";
import type { AtTable } from "../table";
import { say } from "../text";
import type { TableView } from "../types";
import { Peek } from "./Peek";
import { ReportButtons } from "./ReportButtons";
import { Standings } from "./Standings";

export function Play({ table, view, awake }: AtTable & { awake: boolean }) {
  const { turn } = view;
  const [counting, setCounting] = useStoredState(
    "counting",
    v.boolean(),
    `${view.code} ${turn?.number}`,
    false,
  );
  if (!turn || counting)
    return <Count table={table} view={view} onBack={() => setCounting(false)} />;
  return (
    <div class="real-play">
      <TurnCard view={view} turn={turn} />
      <div class="real-controls">
        <News view={view} turn={turn} />
        {table.takesPart && <ReportButtons table={table} view={view} turn={turn} />}
        <Standings view={view} />
        <div class="real-grid">
          <Rulings view={view} />
          {view.variant && table.seats.length > 0 && <Peek table={table} view={view} />}
          <Undo table={table} view={view} />
          {table.takesPart && (
            <Button
              look={view.companion.tracking === "none" ? "primary" : undefined}
              onClick={() => setCounting(true)}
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
  const duty = tracking === "faults" && turn.duty;
  return (
    <section class={`real-turn ${turn.colour}`} aria-live="polite" aria-atomic="true">
      <p>{say("play.turn", { number: turn.number })}</p>
      <h1 style={{ "--letters": name.length }}>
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

function News({ view, turn }: { view: TableView; turn: Turn }) {
  const { last, red_face: face } = view;
  if (view.variant && face && turn.number === 1 && !last)
    return (
      <p class="real-news">
        <RedDisc face={face} />
        {say("red.placed", { face: t(face === "+" ? "events.plus" : "events.minus") })}
      </p>
    );
  if (!last || last.verdict === "leaned") return null;
  const putOut = last.eliminated && last.verdict === "fault";
  return (
    <p class="real-news" role="status">
      {putOut
        ? say("play.after_red", { name: view.players[last.seat]?.name ?? "" })
        : describeEvent(view, last)}{" "}
      {last.eliminated && view.colours_stuck && t("events.colours_stuck")}
    </p>
  );
}
