/** A result to post: what it says, and the same as plain text. */

import type { Colour, RuleSetting, TableRules, View } from "../api/types";
import { language, listOf, t } from "../i18n";
import { editionLine, editionTitle } from "../rules/edition-words";
import { AS_WRITTEN, splitSettings } from "../rules/editions";
import { departures, EDITIONS } from "../rules/house-rules";
import { describeRule } from "../rules/words";
import { signed } from "../scores/words";
import { say } from "./text";

export interface CardRow {
  rank: number;
  name: string;
  detail: string;
  score: string;
  /** Drawn as a disc before the detail. */
  colour?: Colour | null;
}

export interface Card {
  kind: "game" | "evening";
  /** When it was played, in ISO form. A reopened record does not say. */
  date: string | null;
  /** Empty while an evening goes on. */
  winners: string[];
  summary: string;
  /** The best first. */
  rows: CardRow[];
  /** The card names each edition and house rule that any of them played by. */
  tables: TableRules[];
}

export function cardOfGame(view: View): Card {
  const { players = [], winners = [] } = view.result ?? {};
  const rows = players.map(({ name, rank, bet, hand, score }, seat): CardRow => {
    const { colour: side, bot } = view.players[seat] ?? {};
    const details = [
      bet && say("card.bet", { number: bet.number, colour: t(`colour.${bet.colour}`) }),
      side && t(`colour_title.${side}`),
      score === null ? say("card.out") : say("card.hand", { number: hand }),
      bot && t("common.bot"),
    ];
    const detail = details.filter(Boolean).join(" · ");
    const points = score === null ? "–" : signed(score);
    return { rank, name, detail, score: points, colour: bet?.colour ?? side };
  });
  rows.sort((a, b) => a.rank - b.rank);
  const summary = say("card.towers", { ...view.towers });
  return { kind: "game", date: view.created, winners, summary, rows, tables: [view] };
}

/** What could turn round the words beside it: right-to-left scripts, and direction marks. */
const TURNS_TEXT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DIRECTION_CONTROLS = /[\u200f\u202a-\u202e\u2066-\u2069]/g;

/** What `<bdi>` does on the page, for a name in plain text or on a canvas. */
export function isolated(name: string): string {
  const plain = name.replace(DIRECTION_CONTROLS, "");
  // The first mark keeps a chat from setting the whole line from right to left.
  return TURNS_TEXT.test(plain) ? `\u200e\u2068${plain}\u2069` : plain;
}

export function headlineOf({ kind, winners }: Card, written = isolated): string {
  if (winners.length === 0) return say("card.so_far");
  const values = { names: listOf(winners.map(written)), count: winners.length };
  return kind === "game" ? t("score.wins", values) : say("card.champions", values);
}

export function dateOf({ date }: Card): string {
  const format = new Intl.DateTimeFormat(language.value, { dateStyle: "long" });
  return date ? format.format(new Date(date)) : say("card.shared_on", { date: format.format() });
}

/** A line for each edition that was played, and one for the other house rules. */
export function departuresInWords(games: { seats: number; changed: RuleSetting[] }[]): string[] {
  const split = games.map(({ seats, changed }) => ({ seats, ...splitSettings(seats, changed) }));
  const editions = EDITIONS.filter((edition) => edition !== AS_WRITTEN).flatMap((edition) => {
    const counts = new Set(split.flatMap((game) => (game.edition === edition ? game.seats : [])));
    return counts.size > 0 ? `${editionTitle(edition)}. ${editionLine(edition, [...counts])}` : [];
  });
  const rules = [...new Set(split.flatMap(({ others }) => others.map(describeRule)))].join(" · ");
  return rules ? [...editions, say("card.house_rules", { rules })] : editions;
}

export function rulesOf({ tables }: Card): string[] {
  const games = new Set(tables.map(({ variant }) => say(variant ? "card.variant" : "card.base")));
  const played = tables.map((table) => ({ seats: table.seats, changed: departures(table) }));
  return [[...games].join(" "), ...departuresInWords(played)].filter(Boolean);
}

export function textOf(card: Card): string {
  const rows = card.rows.map(
    ({ rank, name, score, detail }) =>
      say("card.row", { rank, name: isolated(name), score }) + (detail && ` (${detail})`),
  );
  const title = `Polarity · ${dateOf(card)}`;
  return [title, headlineOf(card), "", ...rows, "", card.summary, ...rulesOf(card)].join("\n");
}

/** By the day where the player is, as the card's own date is. */
export function fileNameOf({ kind, date }: Card): string {
  const day = date ? new Date(date) : new Date();
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  const stamp = parts.map((part) => String(part).padStart(2, "0")).join("-");
  return `polarity-${say(`card.file.${kind}`)}-${stamp}.png`;
}
