import type { Player, View } from "../../api/types";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { BotSelect } from "../setup/BotSelect";
import { TremorSelect } from "../setup/TremorSelect";

export const mayTune = (view: View, seat: number) =>
  view.seating_open && (view.you.host || view.you.seats.includes(seat));

/** A seat's tremor and, for a bot, its level. */
export function SeatTuning(props: { room: Room; view: View; player: Player; seat: number }) {
  const { room, view, player, seat } = props;
  const number = seat + 1;
  const setTremor = (tremor: number) =>
    view.you.seats.includes(seat)
      ? room.act(seat, { type: "set_tremor", tremor })
      : room.act(null, { type: "tune_seat", seat, tremor });
  return (
    <div class="seat-selects">
      {player.bot && (
        <BotSelect
          label={t("setup.level_of", { number })}
          value={player.bot}
          onChange={(bot) => room.act(null, { type: "tune_seat", seat, bot })}
        />
      )}
      <TremorSelect
        label={t("setup.tremor_of", { number })}
        value={player.tremor}
        onChange={setTremor}
      />
    </div>
  );
}
