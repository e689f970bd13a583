import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Colour, View } from "../../api/types";
import { listOf, t } from "../../i18n";
import { TableNotices } from "../../notices/TableNotices";
import type { Room } from "../../room/room";
import { nameOf } from "../../room/words";
import { BetForm } from "../../scores/BetForm";
import { Heading } from "../../ui/Heading";
import { Icon } from "../../ui/Icon";
import { choosesEdition, OwnEdition } from "./OwnEdition";
import "../../styles/betting.css";

/** `report` is what lies over the mat, for when no card hides it. */
export function Betting(props: { room: Room; view: View; report: ComponentChildren }) {
  const { room, view, report } = props;
  // By name, so that nothing one player chose is left for the next, even if seats change.
  const [holder, setHolder] = useState<string | null>(null);
  const [changer, setChanger] = useState<string | null>(null);
  const here = room.seatsThatMay("bet");
  const hasBet = (seat: number) => view.players[seat]?.has_bet;
  const changing = here.find((seat) => nameOf(view, seat) === changer);
  const seat = changing ?? here.find((each) => !hasBet(each));

  function turnTo(name: string | null) {
    setChanger(name);
    setHolder(null);
  }

  const changes = here.filter(hasBet).map((each) => {
    const name = nameOf(view, each);
    return (
      <button key={name} type="button" class="button" onClick={() => turnTo(name)}>
        {here.length === 1 ? t("bets.change_own") : t("bets.change_of", { name })}
      </button>
    );
  });

  if (seat === undefined) {
    const names = listOf(view.players.filter((each) => !each.has_bet).map((each) => each.name));
    return (
      <>
        {report}
        <section class="dock">
          <div class="dock-words" aria-live="polite">
            <Heading>{t("bets.waiting", { names })}</Heading>
          </div>
          {changes.length > 0 && <div class="buttons small">{changes}</div>}
        </section>
      </>
    );
  }

  const name = nameOf(view, seat);
  const place = async (colour: Colour, number: number) => {
    if ((await room.act(seat, { type: "bet", colour, number })) && changer) turnTo(null);
  };
  const isReady = here.length === 1 || holder === name;
  return (
    <div class="veil">
      <div class="betting-column">
        {!room.connected.value && <p role="status">{t("play.reconnecting")}</p>}
        <TableNotices room={room} view={view} />
        {isReady ? (
          <BetForm
            key={name}
            table={view}
            name={name}
            onBet={place}
            rules={choosesEdition(view) ? <OwnEdition room={room} view={view} /> : undefined}
          />
        ) : (
          <section class="card pass" key={name}>
            <Icon name="lock" />
            <Heading>{t("bets.pass", { name })}</Heading>
            <p class="muted">{t("bets.look_away")}</p>
            <button type="button" class="button primary" onClick={() => setHolder(name)}>
              {t("bets.i_am", { name })}
            </button>
            {changing === undefined && changes.length > 0 && (
              <details>
                <summary class="muted">{t("bets.change")}</summary>
                <div class="buttons small">{changes}</div>
              </details>
            )}
          </section>
        )}
        {changing !== undefined && (
          <button type="button" class="button small" onClick={() => turnTo(null)}>
            {t("bets.keep")}
          </button>
        )}
      </div>
    </div>
  );
}
