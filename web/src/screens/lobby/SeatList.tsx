import { useState } from "preact/hooks";
import type { Player, View } from "../../api/types";
import { t } from "../../i18n";
import { levelOf } from "../../room/bots";
import type { Room } from "../../room/room";
import { teamOf } from "../../room/sides";
import { Icon } from "../../ui/Icon";
import { describeTremor } from "../setup/TremorSelect";
import { mayTune, SeatTuning } from "./SeatTuning";
import { seatOptions } from "./seat-options";
import { FillSeats } from "./TakeSeat";

export function SeatList({ room, view }: { room: Room; view: View }) {
  // By name, so that the options stay open on a player who is being moved.
  const [opened, setOpened] = useState<string | null>(null);
  const free = Array.from({ length: view.seats }, (_, seat) => seat).slice(view.players.length);
  const spectators = room.presence.value?.spectators ?? 0;
  return (
    <>
      <ol class="seats" aria-label={t("lobby.seats")}>
        {view.players.map((player, seat) => (
          <Seat
            key={player.name}
            {...{ room, view, player, seat }}
            open={opened === player.name}
            onToggle={() => setOpened(opened === player.name ? null : player.name)}
          />
        ))}
        {free.map((seat) => (
          <li key={seat} class="seat free">
            <span class="seat-number">{seat + 1}</span>
            {[t("lobby.free"), teamOf(view, seat)?.name].filter(Boolean).join(" · ")}
          </li>
        ))}
      </ol>
      {teamOf(view, 0) && <p class="faint">{t("lobby.shared_hand")}</p>}
      {free.length > 0 && <FillSeats room={room} view={view} />}
      {spectators > 0 && <p class="faint">{t("lobby.spectators", { count: spectators })}</p>}
    </>
  );
}

interface SeatProps {
  room: Room;
  view: View;
  player: Player;
  seat: number;
  open: boolean;
  onToggle(): void;
}

function Seat({ room, view, player, seat, open, onToggle }: SeatProps) {
  const options = seatOptions(view, player, seat, room.mayReplace(seat));
  const state = player.bot ? "bot" : room.isAway(seat) ? "away" : "here";
  const notes = [
    t(view.you.seats.includes(seat) ? "lobby.state.own" : `lobby.state.${state}`),
    teamOf(view, seat)?.name,
    player.bot && levelOf(player.bot),
    player.tremor !== 1 && describeTremor(player.tremor),
    view.host_seat === seat && t("lobby.state.host"),
    player.stand_in && t("lobby.state.stood_in"),
    player.wins > 0 && t("lobby.state.wins", { count: player.wins }),
  ];
  return (
    <li class="seat">
      <span class="seat-number">{seat + 1}</span>
      <span class="seat-who">
        <bdi>{player.name}</bdi>
        <small class={state}>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {(options.length > 0 || mayTune(view, seat)) && (
        <button
          type="button"
          class="tool"
          aria-label={t("lobby.options", { name: player.name })}
          aria-expanded={open}
          onClick={onToggle}
        >
          <Icon name="more" />
        </button>
      )}
      {open && mayTune(view, seat) && <SeatTuning {...{ room, view, player, seat }} />}
      {open && options.length > 0 && (
        <div class="buttons small">
          {options.map(({ name, by, action }) => (
            <button key={name} type="button" class="button" onClick={() => room.act(by, action)}>
              {t(`lobby.option.${name}`)}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}
