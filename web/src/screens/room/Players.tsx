import type { Player, View } from "../../api/types";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { isPlayedByBot, ownSeats } from "../../room/seats";
import { teamOf } from "../../room/sides";
import { COLOURS } from "../../rules/tables";
import { Chip } from "../../ui/Chip";
import { Icon } from "../../ui/Icon";

const MOST_PIPS = 30;

export function Players({ room, view }: { room: Room; view: View }) {
  return (
    <aside class="players">
      <ol aria-label={t("play.players")}>
        {view.players.map((player, seat) => (
          <PlayerCard key={player.name} room={room} view={view} player={player} seat={seat} />
        ))}
      </ol>
      {teamOf(view, 0) && <p class="watching">{t("lobby.shared_hand")}</p>}
      <Towers view={view} />
      {ownSeats(view).length === 0 && <p class="watching">{t("play.watching")}</p>}
    </aside>
  );
}

export function Towers({ view }: { view: View }) {
  return (
    <p class="towers">
      <span class="eyebrow">{t("play.in_towers")}</span>
      {COLOURS.map((colour) => (
        <span key={colour}>
          <Chip colour={colour} />
          <b>{view.towers[colour] ?? 0}</b> {t(`colour.${colour}`)}
        </span>
      ))}
    </p>
  );
}

interface CardProps {
  room: Room;
  view: View;
  player: Player;
  seat: number;
}

function PlayerCard({ room, view, player, seat }: CardProps) {
  const away = room.isAway(seat) && !player.stand_in;
  const look = player.eliminated
    ? "out"
    : away
      ? "away"
      : view.you.seats.includes(seat)
        ? "own"
        : "";
  const team = teamOf(view, seat);
  const turn = view.turn?.seat === seat ? view.turn : null;
  const colour = turn?.colour ?? player.colour;
  const ready =
    view.phase === "betting" ? player.has_bet : view.phase === "bases" && player.approved;
  return (
    <li class={`player ${look}`} aria-current={turn !== null}>
      <span class="player-name">
        <bdi>{player.name}</bdi>
        {isPlayedByBot(player) && (
          <span
            class={player.bot ? "wide-only" : ""}
            role="img"
            aria-label={t(player.bot ? "common.bot" : "lobby.state.stood_in")}
          >
            <Icon name="bot" />
          </span>
        )}
        {away && (
          <span role="img" aria-label={t("lobby.state.away")}>
            <Icon name="away" />
          </span>
        )}
      </span>
      <span class="player-hand">
        {/* Once there are colours, they mark the teams for the eye. */}
        {team && (
          <span
            class={colour ? "unseen" : `team side-${team.side}`}
            role="img"
            aria-label={team.name}
          >
            {team.letter}
          </span>
        )}
        {ready && (
          <span class="ready" role="img" aria-label={t("play.ready")}>
            <Icon name="check" />
          </span>
        )}
        {colour && <Chip colour={colour} />}
        {player.eliminated ? <small>{t("play.out")}</small> : <b>{player.hand}</b>}
        {!player.eliminated && (
          <span class="unseen"> {t(team ? "lobby.in_shared_hand" : "play.in_hand")}</span>
        )}
      </span>
      <span class="pips" style={{ "--count": Math.min(player.hand, MOST_PIPS) }} />
    </li>
  );
}
