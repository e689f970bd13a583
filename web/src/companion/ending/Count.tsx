import { t } from "../../i18n";
import { sidesOf } from "../../room/sides";
import { Heading } from "../../ui/Heading";
import { Button } from "../parts/Button";
import { Undo } from "../parts/Undo";
import { Rulings } from "../reference/Rulings";
import { useStoredState } from "../stored-state";
import type { AtTable } from "../table";
import { say } from "../text";
import type { TableView } from "../types";
import { COUNTS, CountForm, type Counts, handOf } from "./CountForm";

/** A count with gaps is left blank, since a wrong figure that looks right would go unchecked. */
function reportedCounts(view: TableView): Counts {
  const known = (count: number) => (view.companion.counts_are_whole ? String(count) : "");
  const sides = sidesOf(view);
  return {
    white: known(view.towers.white),
    black: known(view.towers.black),
    discs: String(view.rules.discs),
    hands: sides.map((side) => known(side.hand)),
    out: sides.map((side) => side.eliminated),
  };
}

export function Count({ table, view, onBack }: AtTable & { onBack(): void }) {
  const reported = reportedCounts(view);
  // What was typed stays, unless play has gone on and changed what the app knows.
  const [counts, setCounts] = useStoredState(
    "count",
    COUNTS,
    `${view.code} ${JSON.stringify(reported)}`,
    reported,
  );
  const sides = sidesOf(view);
  const host = view.players[view.host_seat ?? -1]?.name;

  function finish() {
    const sideOf = (seat: number) => sides.findIndex((side) => side.seats.includes(seat));
    const seats = [...view.players.keys()];
    return table.request(null, {
      type: "finish",
      white: Number(counts.white),
      black: Number(counts.black),
      discs: Number(counts.discs),
      hands: seats.map((seat) => handOf(counts, sideOf(seat))),
      eliminated: seats.filter((seat) => counts.out[sideOf(seat)]),
    });
  }

  return (
    <section class="real-column">
      <Heading>{say("count.title")}</Heading>
      <p class="muted">
        {view.ending && t(`score.ending.${view.ending}`)}{" "}
        {view.you.host && view.ending === "no_base" && say("count.no_base")}{" "}
        {say(view.you.host && view.companion.counts_are_whole ? "count.check" : "count.how")}
      </p>
      {view.you.host ? (
        <>
          <CountForm
            table={view}
            names={sides.map((side) => side.name)}
            counts={counts}
            send={say("count.send")}
            onChange={setCounts}
            onSend={finish}
          />
          <p class="faint">{say("count.final")}</p>
        </>
      ) : (
        <p role="status">{host ? say("count.wait_for", { name: host }) : say("count.wait")}</p>
      )}
      <div class="real-grid">
        <Rulings view={view} />
        {view.turn ? (
          <Button onClick={onBack}>{say("count.back")}</Button>
        ) : (
          <Undo table={table} view={view} />
        )}
      </div>
    </section>
  );
}
