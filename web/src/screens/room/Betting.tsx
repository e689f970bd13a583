import { useState } from "preact/hooks";
import type { Colour, View } from "../../api/types";
import { listOf, t } from "../../i18n";
import type { Room } from "../../room/room";
import { nameOf } from "../../room/words";
import { BetForm } from "../../scores/BetForm";
import { Heading } from "../../ui/Heading";
import { Icon } from "../../ui/Icon";

export function Betting({ room, view }: { room: Room; view: View }) {
  const here = room.seatsThatMay("bet");
  const seat = here.find((each) => !view.players[each]?.has_bet);
  const [holder, setHolder] = useState<string | null>(null);
  if (seat === undefined) {
    const names = listOf(view.players.filter((each) => !each.has_bet).map((each) => each.name));
    return <p class="dock">{t("bets.waiting", { names })}</p>;
  }

  const name = nameOf(view, seat);
  const place = (colour: Colour, number: number) => room.act(seat, { type: "bet", colour, number });
  // Keyed by name, so that nothing one player chose is left for the next, even if seats change.
  return (
    <div class="veil" key={name}>
      {here.length === 1 || holder === name ? (
        <BetForm table={view} name={name} onBet={place} />
      ) : (
        <section class="card pass">
          <Icon name="lock" />
          <Heading>{t("bets.pass", { name })}</Heading>
          <p class="muted">{t("bets.look_away")}</p>
          <button type="button" class="button primary" onClick={() => setHolder(name)}>
            {t("bets.i_am", { name })}
          </button>
        </section>
      )}
    </div>
  );
}
