import { afterEach, expect, test } from "vitest";
import facts from "../../src/api/facts.json";
import { LANGUAGES, language } from "../../src/i18n";
import { routeOf } from "../../src/route";
import { editionLine, editionTitle, fixedPointsInWords } from "../../src/rules/edition-words";
import { asChosen, editionOf, splitRules, withVariant } from "../../src/rules/editions";
import { EDITIONS, everyRule, rulesFor, settingsOf, withRule } from "../../src/rules/house-rules";
import { readRulesLink, workshopLink } from "../../src/rules/rules-link";
import { usualTable } from "../../src/rules/tables";
import { departuresInWords } from "../../src/sharing/card";
import type { SharedTurn } from "../../src/sharing/turn";
import { rulesOfTurn } from "../../src/sharing/turn-words";

const { changes } = facts.editions;
const TABLES = EDITIONS.flatMap((edition) => ([3, 5] as const).map((n) => [edition, n] as const));

afterEach(() => {
  language.value = "en";
});

test.each(TABLES)("%s for %i is sent as its rules, and known again by them", (preset, players) => {
  const sent = rulesFor(players, { preset });
  expect(sent).toEqual(changes[preset][players]);
  expect(editionOf(players, { ...sent, discs: 40, red: "forgiving" })).toBe(preset);
});

test("the base game is the same in every edition", () => {
  expect(EDITIONS.map((preset) => rulesFor(4, { preset }))).toEqual([{}, {}, {}]);
});

test("a rule overrides its edition, until it is put back or an edition is chosen", () => {
  const own = withRule(3, { preset: "clean", discs: 40 }, "played", "stay");
  expect(rulesFor(3, own)).not.toHaveProperty("played");
  expect(editionOf(3, own)).toBeNull();
  expect(withRule(3, own, "played", "return")).toEqual({ preset: "clean", discs: 40 });
  expect(withVariant(own, { preset: "balanced" })).toEqual({ preset: "balanced", discs: 40 });
});

test("rules beyond an edition are told apart from it", () => {
  const split = splitRules(3, { preset: "clean", hand_cost: 7 });
  expect(split).toEqual({ edition: "clean", others: { hand_cost: 7 } });
  expect(splitRules(3, { preset: "balanced", start_1: 19 }).edition).toBe("clean");
});

test("a table's edition follows its number of players, and nothing of the old one is left", () => {
  const atFive = everyRule(5, { preset: "balanced", tries: 3 });
  const atThree = { ...atFive, ...everyRule(3, asChosen(5, atFive)) };
  expect(atThree).toEqual({ ...usualTable(3).rules, ...changes.balanced[3], tries: 3 });
  expect(asChosen(2, usualTable(2).rules, "clean")).toEqual({ preset: "clean" });
});

test.each(LANGUAGES)("each edition has a line of its own in %s, with its figures", (tongue) => {
  language.value = tongue;
  expect(new Set(EDITIONS.map((edition) => editionLine(edition, [3]))).size).toBe(3);
  for (const [edition, players] of TABLES) {
    const line = editionLine(edition, [players]);
    expect(line).not.toMatch(/{{|<|rules\.|undefined|NaN/);
    const figures = Object.values(changes[edition][players]).filter((v) => typeof v === "number");
    expect(line.match(/\d+/g)?.map(Number) ?? []).toEqual(expect.arrayContaining(figures));
  }
});

test("prices and starting points are put into words only where there are any", () => {
  const table = usualTable(3);
  const stakes = table.scoring.stakes.map((stake, at) => ({ ...stake, price: 7 * at }));
  const scoring = { ...table.scoring, stakes, starts: [0, 1, 3] };
  expect(fixedPointsInWords(table)).toBe("");
  expect(fixedPointsInWords({ ...table, scoring })).toBe(
    "A bet of 4, 5, or 6 costs 0, 7, or 14 points. Starting points, in the order of play: 0, 1, and 3.",
  );
});

test("a line for both tables gives the prices of each, and says what they share once", () => {
  const priced = (seats: number, price: number) => {
    const table = usualTable(seats);
    const stakes = table.scoring.stakes.map((stake, at) => ({ ...stake, price: price * at }));
    return { ...table, scoring: { ...table.scoring, stakes } };
  };
  const costs = "A bet of 4, 5, or 6 costs";
  expect(fixedPointsInWords(priced(3, 1), priced(5, 1))).toBe(`${costs} 0, 1, or 2 points.`);
  expect(fixedPointsInWords(priced(3, 1), priced(5, 2))).toBe(
    `With 3 players — ${costs} 0, 1, or 2 points. With 5 players — ${costs} 0, 2, or 4 points.`,
  );
  for (const seats of [3, 5])
    for (const sentence of editionLine("balanced", [seats]).split(". "))
      expect(editionLine("balanced", [3, 5])).toContain(sentence);
});

test.each(TABLES)("a card and a turn name %s for %i, then the other rules", (preset, seats) => {
  const changed = settingsOf(seats, { preset, discs: 40 });
  const edition = `${editionTitle(preset)}. ${editionLine(preset, [seats])}`;
  const others = expect.stringMatching(/^House rules[^·]*40 instead of 52$/);
  const lines = departuresInWords([{ seats, changed }]);
  expect(lines).toEqual(preset === "original" ? [others] : [edition, others]);
  expect(rulesOfTurn({ variant: true, rules: changed } as SharedTurn)).toBe(lines.join(" · "));
});

test.each(TABLES)("a link spells out %s for %i, and gives the same rules", (preset, players) => {
  const link = workshopLink({ players, rules: { preset, bet_6: 8, discs: 30 } });
  const route = routeOf(link);
  const read = readRulesLink(route.screen === "workshop" ? route.query : "");
  expect(link).not.toMatch(/preset|discs/);
  expect([read.players, read.ignored]).toEqual([players, []]);
  expect(rulesFor(players, read.rules)).toEqual({ ...changes[preset][players], bet_6: 8 });
});

test("a link keeps what it can, and says what it left out", () => {
  const bad = ["players=4", "price_5=999", "price_4=", "start_5=1", "played=x", "__proto__=1"];
  expect(readRulesLink([...bad, "price_6=4"].join("&"))).toEqual({
    players: 3,
    rules: { preset: "original", price_6: 4 },
    ignored: bad,
  });
});
