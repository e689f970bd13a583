import { expect, test } from "vitest";
import type { View } from "../../src/api/types";
import { newsOf } from "../../src/notices/news";

type Notice = View["notices"][number];

function told(seats: number[], notice: Partial<Notice> | null, more: object = {}) {
  const view = {
    phase: "playing",
    players: [
      { name: "Ada", has_bet: true },
      { name: "Ben", exit: { cause: "red" } },
      { name: "Cy" },
    ],
    you: { host: false, former_host: false, seats },
    waiting_as: [],
    notices: notice ? [{ index: 7, seat: 0, discs: 0, ...notice }] : [],
    ...more,
  } as unknown as View;
  return newsOf(view).map(({ text }) => text);
}

test.each([
  [{ kind: "timed_out" }, /^Ada, you ran out of time, and/],
  [{ kind: "timed_out", discs: 3 }, /time, and 3 discs joined your hand/],
  [{ kind: "rules_changed" }, /rules changed after you had bet\.$/],
  [{ kind: "stand_in_bet" }, /a bot placed your bet/],
] as const)("%o is told to its own seat alone", (notice, words) => {
  expect(told([0], notice)).toEqual([expect.stringMatching(words)]);
  expect(told([2], notice)).toEqual([]);
});

test.each(["host_claimed", "host_returned", "seat_recovered"] as const)(
  "%s is told to the others too",
  (kind) => expect(told([2], { kind })).toHaveLength(1),
);

test("a new bet is offered only while the bets are open", () => {
  expect(told([0], { kind: "rules_changed" }, { phase: "betting" })[0]).toMatch(
    /can change your bet/,
  );
});

test("whoever is put out is told, until the result says it", () => {
  expect(told([1], null)).toEqual([expect.stringMatching(/^Ben, you are out/)]);
  expect(told([1], null, { phase: "over" })).toEqual([]);
});

test("a device with no seat is told that it only watches, once the table is full", () => {
  expect(told([], null)).toEqual([expect.stringMatching(/only watching/)]);
  expect(told([], null, { phase: "lobby" })).toEqual([]);
});
