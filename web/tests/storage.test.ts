import { afterEach, expect, test, vi } from "vitest";
import released from "../../tests/released/samples/browser-storage.json";

const RELEASED: Record<string, string> = released.local;
const releasedValue = (key: string) => JSON.parse(RELEASED[`polarity.${key}`] ?? "");
const raw = (key: string) => localStorage.getItem(`polarity.${key}`);

/** Load the page afresh over what the release stored, with some values replaced. */
async function openPage(replaced: Record<string, string> = {}) {
  for (const [key, value] of Object.entries(RELEASED)) localStorage.setItem(key, value);
  for (const [key, value] of Object.entries(replaced))
    localStorage.setItem(`polarity.${key}`, value);
  vi.resetModules();
  return {
    setup: (await import("../src/screens/setup/draft")).draft.value,
    companion: (await import("../src/companion/setup/draft")).draft.value,
    rooms: (await import("../src/room/tokens")).heldRooms(),
    pace: (await import("../src/room/pace")).pace.value,
    language: (await import("../src/i18n")).language.value,
    aids: (await import("../src/aids/overlays")).chosen.value,
    tutorial: (await import("../src/screens/tutorial/steps")).passedSteps.value,
    me: (await import("../src/screens/setup/me")).me.value,
  };
}

afterEach(() => void vi.restoreAllMocks());

test("what the release stored loads, and its forms keep only the rules that were chosen", async () => {
  const { setup, companion, ...others } = await openPage();
  for (const [key, value] of Object.entries(others)) expect(value).toEqual(releasedValue(key));
  const [table, evening] = [releasedValue("companion.setup"), { games: 1, variant: true }];
  // An evening has room for a seventh name.
  const rules = { preset: "original" };
  expect(companion).toEqual({ ...table, names: [...table.names, ""], evening, rules });
  expect(setup).toEqual({
    ...releasedValue("setup"),
    aids: true,
    by_feel: false,
    clock: 0,
    evening,
    rules: { discs: 30, red: "forgiving", preset: "clean" },
  });
  expect(JSON.parse(raw("friends") ?? "")).toEqual({ players: 5, rules: { tries: 5 }, clock: 0 });
  expect(raw("version")).toBe("1");
});

test("a returning player gets the clean edition on a screen, and the original with a real set", async () => {
  const { setup, companion } = await openPage();
  const { friendsDraft } = await import("../src/screens/setup/friends-draft");
  const { sums } = await import("../src/companion/ending/sums");
  const { editionOf } = await import("../src/rules/editions");
  const forms = [setup, friendsDraft.value, companion, sums.value];
  const editions = forms.map(({ rules }) => editionOf(3, rules));
  expect(editions).toEqual(["clean", "clean", "original", "original"]);
});

test("a choice of the original, or of one of its rules, is kept from then on", async () => {
  for (const rules of [{ preset: "original" }, { preset: "clean", played: "stay" }]) {
    const { setup } = await openPage({ version: "1", setup: JSON.stringify({ rules }) });
    expect(setup.rules).toEqual(rules);
  }
});

test("storage from a newer page is not upgraded, nor its version lowered", async () => {
  await openPage({ version: "99" });
  expect([raw("version"), raw("setup")]).toEqual(["99", RELEASED["polarity.setup"]]);
});

test.each(["{", "null", "7", '"text"', "[null]", '{"players":9,"seats":3,"rules":[1]}'])(
  "%s gives the defaults, and stays until something is saved",
  async (damage) => {
    const keys = [
      "setup",
      "companion.setup",
      "rooms",
      "pace",
      "language",
      "aids",
      "tutorial",
      "me",
    ];
    const page = await openPage({
      version: "1",
      ...Object.fromEntries(keys.map((key) => [key, damage])),
    });
    expect(page).toMatchObject({
      rooms: [],
      pace: "normal",
      language: "en",
      aids: [],
      tutorial: [],
    });
    expect([page.setup.players, page.setup.seats.length, page.setup.rules]).toEqual([
      3,
      6,
      { preset: "clean" },
    ]);
    expect([page.companion.discs, page.me]).toEqual(["52", { name: "", tremor: 1 }]);
    expect(keys.map(raw)).toEqual(keys.map(() => damage));
    expect(raw("sandbox")).toBe(RELEASED["polarity.sandbox"]);
  },
);

test("a damaged room, seat or rule costs only itself", async () => {
  const room = { code: "ABC", tokens: ["a"] };
  const seats = [null, { name: "Bo", bot: false, tremor: "much" }];
  const rules = { discs: 9999, tries: 3, red: "purple", unheard_of: 1, preset: "deluxe" };
  const { rooms, setup } = await openPage({
    rooms: JSON.stringify([{ code: 5 }, room, null]),
    setup: JSON.stringify({ players: 5, seats, rules }),
  });
  expect(rooms).toEqual([room]);
  expect([setup.players, setup.rules]).toEqual([5, { tries: 3, preset: "clean" }]);
  expect(setup.seats[1]).toEqual({ name: "Bo", bot: false, tremor: 1 });
});

test("while storage is full, seats are remembered in memory", async () => {
  const { keepTokens, tokensFor } = await import("../src/room/tokens");
  const full = vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  keepTokens("ABC", ["a"]);
  expect(tokensFor("ABC")).toEqual(["a"]);
  full.mockRestore();
  keepTokens("ABC", ["b"]);
  expect(tokensFor("ABC")).toEqual(["b"]);
});
