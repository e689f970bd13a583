import { useLayoutEffect, useRef } from "preact/hooks";
import type { Turn, View } from "../../api/types";
import { t } from "../../i18n";
import { say } from "../text";

/** The whole card takes the turn's colour, to be read from the far side of the table. */
export function TurnCard({ view, turn }: { view: View; turn: Turn }) {
  const tracking = view.companion?.tracking;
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
