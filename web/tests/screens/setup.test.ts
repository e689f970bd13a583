import { expect, test, vi } from "vitest";
import { DIFFICULTIES, difficultyOf, HELP } from "../../src/screens/setup/difficulty";

async function formStoredAs(stored: unknown) {
  vi.resetModules();
  localStorage.setItem("polarity.setup", JSON.stringify(stored));
  const { draft, seatsOf } = await import("../../src/screens/setup/draft");
  return { form: draft.value, names: seatsOf(draft.value).map(({ name }) => name) };
}

test.each(DIFFICULTIES)("%s is read back from what it sets", (difficulty) => {
  expect(difficultyOf(HELP[difficulty])).toBe(difficulty);
});

test.each([
  [true, "every_help"],
  [false, "gauge"],
])("a form of the first release with aids %s is %s, with no clock", async (aids, difficulty) => {
  const { form } = await formStoredAs({ players: 5, aids });
  expect([form.players, difficultyOf(form), form.clock]).toEqual([5, difficulty, 0]);
});

test.each([
  ["Ada", ["Ada", "Tesla", "Curie"]],
  [" curie", ["curie", "Tesla", "Gauss"]],
])("beside %s, no bot has a name that is taken", async (name, expected) => {
  const { names } = await formStoredAs({ players: 3, seats: [{ name, bot: false }] });
  expect(names).toEqual(expected);
});
