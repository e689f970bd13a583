import facts from "../api/facts.json";
import { hasText, t } from "../i18n";

/** From the weakest to the strongest. */
export const BOT_LEVELS = facts.bots.levels;
export const DEFAULT_BOT = facts.bots.default;
/** What bots are called at the table, by seat. */
export const BOT_NAMES = ["Gauss", "Tesla", "Curie", "Ampère", "Faraday", "Maxwell"];

/** A bot with no text of its own goes by its name in Python. */
export function levelOf(bot: string): string {
  const key = `setup.levels.${bot}`;
  return hasText(key) ? t(key) : bot;
}
