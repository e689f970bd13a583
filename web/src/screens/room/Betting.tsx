import { useState } from "preact/hooks";
import type { Colour, View } from "../../api/types";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { Heading } from "../../ui/Heading";
import { Icon } from "../../ui/Icon";
import { BetForm } from "./BetForm";
import { nameOf } from "./words";

export function Betting({ room, view }: { room: Room; view: View }) {
  const here = room.seatsThatMay("bet");
  const seat = here.find((each) => !view.players[each]?.has_bet);
  const [holder, setHolder] = useState<number | null>(null);
  if (seat === undefined) return <p class="dock">{t("bets.waiting")}</p>;

  const name = nameOf(view, seat);
  const place = (colour: Colour, number: number) => room.act(seat, { type: "bet", colour, number });
  // Keyed by seat, so that nothing one player chose is left for the next.
  return (
    <div class="veil" key={seat}>
      {here.length === 1 || holder === seat ? (
        <BetForm name={name} onBet={place} />
      ) : (
        <section class="card pass">
          <Icon name="lock" />
          <Heading>{t("bets.pass", { name })}</Heading>
          <p class="muted">{t("bets.look_away")}</p>
          <button type="button" class="button primary" onClick={() => setHolder(seat)}>
            {t("bets.i_am", { name })}
          </button>
        </section>
      )}
    </div>
  );
}
