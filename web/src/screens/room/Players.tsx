import type { Player, View } from "../../api/types";
import { t } from "../../i18n";
import { Chip } from "../../ui/Chip";
import { Icon } from "../../ui/Icon";

const MOST_PIPS = 30;

export function Players({ view }: { view: View }) {
  return (
    <aside class="players">
      <ol aria-label={t("play.players")}>
        {view.players.map((player, seat) => (
          <PlayerCard key={player.name} view={view} player={player} seat={seat} />
        ))}
      </ol>
      <Towers view={view} />
    </aside>
  );
}

export function Towers({ view }: { view: View }) {
  return (
    <p class="towers">
      <span class="eyebrow">{t("play.in_towers")}</span>
      {(["white", "black"] as const).map((colour) => (
        <span key={colour}>
          <Chip colour={colour} />
          <b>{view.towers[colour] ?? 0}</b> {t(`colour.${colour}`)}
        </span>
      ))}
    </p>
  );
}

function PlayerCard({ view, player, seat }: { view: View; player: Player; seat: number }) {
  const turn = view.turn?.seat === seat ? view.turn : null;
  const colour = turn?.colour ?? player.colour;
  const ready =
    view.phase === "betting" ? player.has_bet : view.phase === "bases" && player.approved;
  return (
    <li class={player.eliminated ? "player out" : "player"} aria-current={turn !== null}>
      <span class="player-name">
        <bdi>{player.name}</bdi>
        {player.bot && (
          <span class="wide-only" role="img" aria-label={t("common.bot")}>
            <Icon name="bot" />
          </span>
        )}
      </span>
      <span class="player-hand">
        {ready && (
          <span class="ready" role="img" aria-label={t("play.ready")}>
            <Icon name="check" />
          </span>
        )}
        {colour && <Chip colour={colour} />}
        {player.eliminated ? <small>{t("play.out")}</small> : <b>{player.hand}</b>}
        {!player.eliminated && <span class="unseen"> {t("play.in_hand")}</span>}
      </span>
      <span class="pips" style={{ "--count": Math.min(player.hand, MOST_PIPS) }} />
    </li>
  );
}
