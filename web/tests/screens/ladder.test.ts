import { expect, test, vi } from "vitest";
import type { View } from "../../src/api/types";

function opened() {
  vi.resetModules();
  return import("../../src/screens/home/ladder");
}

function finished(bots: (string | null)[], ranks: number[], seats = [0]): View {
  const result = {
    players: ranks.map((rank) => ({ rank })),
    winners: ranks.filter((rank) => rank === 1).map(String),
  };
  const players = bots.map((bot) => ({ bot }));
  return { players, you: { seats }, result, saved: true } as unknown as View;
}

test("only one's own outright win over bots beats a level, and the weakest counts", async () => {
  const { levelBeatenIn } = await opened();
  const table = [null, "master", "steady"];
  expect(levelBeatenIn(finished(table, [1, 2, 3]))).toBe("steady");
  expect(levelBeatenIn(finished(table, [2, 1, 3]))).toBeUndefined();
  expect(levelBeatenIn(finished(table, [1, 1, 3]))).toBeUndefined();
  expect(levelBeatenIn(finished(table, [1, 2, 3], []))).toBeUndefined();
  expect(levelBeatenIn({ ...finished(table, [1, 2, 3]), saved: false })).toBeUndefined();
  expect(levelBeatenIn(finished([null, null, "steady"], [1, 2, 3]))).toBeUndefined();
});

test("the level moves up, never down, stops at the top and outlives a reload", async () => {
  const { nextLevel, noteBeaten } = await opened();
  expect(nextLevel()).toBe("novice");
  for (const level of ["steady", "novice"]) noteBeaten(level);
  expect((await opened()).nextLevel()).toBe("expert");
  noteBeaten("master");
  expect(nextLevel()).toBe("master");
});

test("a name given to friends is used, unless one was set up on this screen", async () => {
  localStorage.setItem("polarity.me", JSON.stringify({ name: " Zoé " }));
  expect((await opened()).knownPerson().name).toBe("Zoé");
  localStorage.setItem("polarity.setup", JSON.stringify({ seats: [{ name: "Ada", bot: false }] }));
  expect((await opened()).knownPerson().name).toBe("Ada");
});
