import type { View } from "../../api/types";
import { isTableView, News, Results, TurnCard, winnersOf } from "../../companion";
import { say } from "../../evening/text";
import { listOf, t } from "../../i18n";
import { nameOf } from "../../room/words";
import { roomLink } from "../../route";
import { HouseRulesNotice } from "../../rules/HouseRulesNotice";
import { Invite } from "../../ui/Invite";

/** What the room should be looking at now, large enough to read from across it. */
export function Stage({ view, shown }: { view: View; shown: number }) {
  const { result, arithmetic, other_bets, turn } = view;
  if (result && arithmetic && other_bets) {
    const breakdown = { result, arithmetic, other_bets };
    return (
      <section class="spare-result">
        <h1>{shown < view.seats ? t("score.over") : winnersOf(breakdown)}</h1>
        <Results
          table={view}
          breakdown={breakdown}
          shown={shown}
          colours={view.players.map(({ colour }) => colour)}
        />
      </section>
    );
  }
  if (turn && isTableView(view) && view.companion.tracking !== "none")
    return (
      <div class="spare-turn">
        <TurnCard view={view} turn={turn} />
        <News view={view} />
      </div>
    );
  const [title, text] = wordsFor(view);
  return (
    <section class="spare-waiting" aria-live="polite">
      <h1>{title}</h1>
      {text && <p class="muted">{text}</p>}
      <HouseRulesNotice table={view} />
      {view.phase === "lobby" && <Invite code={view.code} link={roomLink(view.mode, view.code)} />}
    </section>
  );
}

function wordsFor(view: View): string[] {
  const { phase, players } = view;
  if (phase === "lobby") return [t("lobby.waiting", { count: view.seats - players.length })];
  if (phase === "betting") {
    const awaited = players.filter(({ has_bet }) => !has_bet).map(({ name }) => name);
    return [say("spare.bets"), t("bets.waiting", { names: listOf(awaited) })];
  }
  if (phase !== "bases") return [say(view.turn ? "spare.playing" : "spare.counting")];
  if (!view.variant) return [say("spare.bases")];
  return [say("spare.first", { name: nameOf(view, view.drawn) }), say("spare.bases")];
}
