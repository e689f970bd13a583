import type { View } from "../../api/types";
import { t } from "../../i18n";
import { DEFAULT_BOT } from "../../room/bots";
import type { Room } from "../../room/room";
import { awaitedSeats, ownSeats } from "../../room/seats";
import { nameOf } from "../../room/words";

/** Who the game is waiting for in vain, and the seats here that a bot is keeping warm. */
export function Absences({ room, view }: { room: Room; view: View }) {
  const kept = ownSeats(view).filter(
    (seat) => view.players[seat]?.stand_in && !view.players[seat].eliminated,
  );
  const missed = awaitedSeats(view).filter((seat) => room.isAway(seat));
  return (
    <>
      {kept.map((seat) => (
        <p key={seat} class="notice">
          {t("play.stood_in", { name: nameOf(view, seat) })}
          <button
            type="button"
            class="button small primary"
            onClick={() => room.act(seat, { type: "take_back" })}
          >
            {t("lobby.option.take_back")}
          </button>
        </p>
      ))}
      {missed.map((seat) => (
        <p key={seat} class="notice">
          {t("play.away", { name: nameOf(view, seat) })}
          {view.you.host && (
            <button
              type="button"
              class="button small"
              onClick={() => room.act(null, { type: "stand_in", seat, bot: DEFAULT_BOT })}
            >
              {t("lobby.option.stand_in")}
            </button>
          )}
        </p>
      ))}
    </>
  );
}
