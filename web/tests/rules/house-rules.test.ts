import i18next from "i18next";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/i18n";
import { DECLARATIONS, rulesFor, withRule } from "../../src/rules/house-rules";
import {
  kindOfGame,
  onePerSide,
  seatsBySide,
  USUAL_TABLES,
  usualTable,
} from "../../src/rules/tables";
import { choiceKey, labelKey } from "../../src/rules/words";

test.each(LANGUAGES)("every declared rule has its texts in %s", (language) => {
  const keys = DECLARATIONS.flatMap(({ name, choices }) => [
    labelKey(name, choices?.[0] ?? 0),
    ...(choices ?? []).map((choice) => choiceKey(name, choice)),
  ]);
  expect(keys).toContain("setup.rules.red.forgiving");
  const isMissing = (key: string) =>
    typeof i18next.getResource(language, "translation", key) !== "string";
  expect(keys.filter(isMissing)).toEqual([]);
});

test("a form sends only the rules that apply to its game and differ from that game's own", () => {
  const chosen = { discs: 52, bases: 5, hand_cost: null, capture: "choice" } as const;
  expect(rulesFor(3, chosen)).toEqual({ bases: 5, capture: "choice" });
  expect(rulesFor(2, chosen)).toEqual({});
  expect(rulesFor(2, { hand_cost: 0 })).toEqual({ hand_cost: 0 });
});

test("a rule that is put back to its default is forgotten", () => {
  expect(withRule(3, { bases: 4, tries: 3 }, "bases", 2)).toEqual({ tries: 3 });
  expect(withRule(2, {}, "bases", 2)).toEqual({ bases: 2 });
});

test("teams come from the sides of a table", () => {
  expect(USUAL_TABLES.map(kindOfGame)).toEqual(["duel", "variant", "teams", "variant", "teams"]);
  const pairs = { ...usualTable(4), sides: [0, 0, 1, 1] };
  expect(seatsBySide(pairs)).toEqual([
    [0, 1],
    [2, 3],
  ]);
  expect(onePerSide(pairs, [..."abcd"])).toEqual(["a", "c"]);
});
