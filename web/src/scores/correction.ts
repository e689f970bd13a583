import type { Result } from "../api/types";
import { listOf, t } from "../i18n";
import { COLOURS } from "../rules/tables";

/** What a correction changed. Who had won is left out until every bet is `revealed`. */
export function describeCorrection(was: Result, now: Result, revealed = true): string {
  const towers = COLOURS.filter((colour) => was.towers[colour] !== now.towers[colour]).map(
    (colour) =>
      t(`score.corrected.${colour}`, { was: was.towers[colour], now: now.towers[colour] }),
  );
  const hands = now.players.flatMap(({ name, hand, eliminated }, seat) => {
    const before = was.players[seat];
    if (before?.eliminated !== eliminated)
      return t(`score.corrected.${eliminated ? "out" : "in"}`, { name, now: hand });
    if (eliminated || before.hand === hand) return [];
    return t("score.corrected.hand", { name, was: before.hand, now: hand });
  });
  const changes = listOf([...towers, ...hands]);
  if (!changes) return t("score.corrected.set");
  const sentences = [t("score.corrected.changes", { changes })];
  if (revealed && JSON.stringify(was.winners) !== JSON.stringify(now.winners))
    sentences.push(t("score.corrected.winners", { names: listOf(was.winners) }));
  return sentences.join(" ");
}
