import { expect, test, vi } from "vitest";
import released from "../../../tests/released/samples/browser-storage.json";

/** A fresh page, in a browser that holds these values. */
async function openPage(stored: Record<string, unknown>) {
  for (const [key, value] of Object.entries(stored))
    localStorage.setItem(`polarity.${key}`, JSON.stringify(value));
  vi.resetModules();
  return {
    ...(await import("../../src/site/restore-page")),
    ...(await import("../../src/storage")),
    ...(await import("../../src/room/tokens")),
    ...(await import("../../src/room/pace")),
    ...(await import("../../src/screens/tutorial/steps")),
  };
}

test("an empty browser gets everything back, at once", async () => {
  const page = await openPage({});
  const saved = { rooms: [{ code: "AAAAAA", tokens: ["a"], date: 5 }], pace: "fast", later: 7 };
  page.restorePage(saved, {});
  expect(page.everythingStored()).toMatchObject(saved);
  expect(page.pace.value).toBe("fast");
});

test("nothing that is here is lost, and restoring twice adds nothing more", async () => {
  const page = await openPage({
    rooms: [
      { code: "HERE", tokens: ["h"], date: 30 },
      { code: "BOTH", tokens: ["host"], date: 20 },
      { code: "FORKED", tokens: ["mine"], date: 10 },
    ],
    pace: "fast",
    tutorial: ["lean"],
    revealed: [{ subject: "BOTH", value: 3 }],
  });
  const saved = {
    rooms: [
      { code: "THERE", tokens: ["t"], date: 25 },
      { code: "BOTH", tokens: ["host", "seat"], date: 20 },
      { code: "FORKED", tokens: ["theirs"], date: 5 },
      { code: "not a code" },
    ],
    pace: "normal",
    language: "fr",
    tutorial: ["snap", "lean"],
    revealed: [{ subject: "BOTH", value: 1 }],
  };
  for (const _ of ["once", "twice"]) {
    page.restorePage(saved, { FORKED: "COPY" });
    expect(page.heldRooms().map(({ code, tokens }) => [code, ...tokens].join(" "))).toEqual([
      "HERE h",
      "THERE t",
      "BOTH host seat",
      "FORKED mine",
      "COPY theirs",
    ]);
    expect(page.pace.value).toBe("fast");
    expect(page.passedSteps.value).toEqual(["lean", "snap"]);
    expect(page.everythingStored().revealed).toEqual([{ subject: "BOTH", value: 3 }]);
    expect(page.everythingStored().language).toBeUndefined();
  }
});

test("what an older page saved is upgraded", async () => {
  const page = await openPage({});
  page.restorePage({ friends: JSON.parse(released.local["polarity.friends"]) }, {});
  expect(page.everythingStored().friends).toEqual({ players: 5, rules: { tries: 5 }, clock: 0 });
});

test.each([null, "text", [1], { rooms: 3 }])("%j changes no game", async (damaged) => {
  const rooms = [{ code: "HERE", tokens: ["h"], date: 30 }];
  const page = await openPage({ rooms });
  page.restorePage(damaged, {});
  expect(page.everythingStored()).toEqual({ rooms, version: 1 });
});
