import { expect, test } from "vitest";
import type { Stack } from "../../src/api/types";
import { captionAt, type SharedTurn } from "../../src/sharing/turn";
import { AIMED_AT, LONGEST, packTurn, unpackTurn } from "../../src/sharing/turn-link";
import { rulesOfTurn } from "../../src/sharing/turn-words";
import { gapBetween } from "../../src/table/movie";
import { SET } from "../support/discs";

/** The Park–Miller generator. */
function seeded(seed: number) {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Discs at rest, and `moving` more that come in along curves and end as one stack. */
function turnOf(seed: number, moving = 2, length = 80, shake = 0): SharedTurn {
  const random = seeded(seed);
  const place = () => 400 * random() - 200;
  const still = Array.from(
    { length: 20 },
    (_, disc): Stack => ({ discs: [disc], centre: [place(), place(), 2.5], axis: [0, 0, 1] }),
  );
  const paths = Array.from({ length: moving }, () => [place(), place(), 6 * random()]);
  const looks = Array.from({ length }, (_, at) => {
    const stacks = paths.map(([x = 0, y = 0, phase = 0], index): Stack => {
      const angle = phase + at / 30;
      return {
        discs: [20 + index],
        centre: [x + 30 * Math.sin(angle), y + shake * random(), (length - at) / 2],
        axis: [Math.sin(angle), 0, Math.cos(angle)],
      };
    });
    if (at < 5) return still;
    if (at < length - 5) return [...still, ...stacks];
    return [...still, { ...stacks[0], discs: stacks.flatMap(({ discs }) => discs) } as Stack];
  });
  const caption = { from: 0, name: "<b>Zoé</b>\n🦊", miss: null, hand_change: -1, removed: 0 };
  return {
    number: seed,
    variant: true,
    rules: [{ name: "red", value: "forgiving", default: "strict" }],
    set: SET,
    captions: [{ ...caption, verdict: "leaned", faults: [], eliminated: false, ended_turn: true }],
    looks,
  };
}

/** A link that is well wrapped, whatever is in it. */
async function linkOf(heading: unknown, bytes: ArrayLike<number> = []): Promise<string> {
  const plain = new Blob([`${JSON.stringify(heading)}\n`, Uint8Array.from(bytes)]);
  const zipped = new Response(plain.stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await zipped.arrayBuffer())));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `1.${data.length}.${data}.z`;
}

const outcomeOf = (link: string) =>
  unpackTurn(link).then(
    () => "opens",
    ({ reason }) => reason,
  );

test.each([1, 2, 3, 4, 5])("every disc comes back where it was, in turn %i", async (seed) => {
  const { looks, ...sent } = turnOf(seed);
  const link = await packTurn({ ...sent, looks });
  const { looks: seen, ...received } = await unpackTurn(link);
  expect(link.length).toBeLessThan(AIMED_AT);
  expect(received).toEqual(sent);
  const sizes = (movie: typeof looks) => movie.map((look) => look.map((s) => s.discs.length));
  expect(sizes(seen)).toEqual(sizes(looks));
  const gaps = looks.flatMap((look, at) =>
    look.map(({ centre, axis }, index) => {
      const other = seen[at]?.[index] as Stack;
      return gapBetween(centre, other.centre) + 15 * gapBetween(axis, other.axis);
    }),
  );
  expect(Math.max(...gaps)).toBeLessThan(0.8);
  expect(seen.every((look) => look.filter(({ discs }) => discs.includes(0)).length === 1)).toBe(
    true,
  );
});

// People keep links, so this one, which was packed with Python's zlib, must go on meaning this.
test("a link of version 1 opens", async () => {
  const turn = await unpackTurn(
    "1.144.eJyLNtcpKSpN1THWiTY20DHRMTE1iNWJjlbKSSxJLVLSUapMLQaSeflKsSBhAx0lx5REoEBOamJeaoqSTl5pTo5OdKyOrqGOgU5aYk5xKti42NhYLgYmJhYGBgYBBoYTjCwK_EAmAwCaWxu6.z",
  );
  expect(turn.looks).toEqual(
    [0, 1, 2].map((at) => [{ discs: [0], centre: [2 * at, 0 - at, 2], axis: [0, 0, 1] }]),
  );
  expect(captionAt(turn, 2)).toContain("Ada");
  expect(rulesOfTurn(turn)).toContain("does not know");
});

test("a link opens as mails and chats pass it on", async () => {
  const link = await packTurn(turnOf(1));
  const wrapped = (gap: string) => link.replace(/.{70}/g, `$&${gap}`);
  for (const passed of [wrapped("\r\n"), wrapped("%20"), `${link}).`, `${link} Look!`])
    expect(await outcomeOf(passed)).toBe("opens");
});

test("a link that is cut or altered anywhere says so", async () => {
  const link = await packTurn(turnOf(1));
  for (let at = 0; at < link.length - 2; at += at < 12 ? 1 : 17) {
    expect(await outcomeOf(link.slice(0, at))).toBe("cut_short");
    if (at < 12) continue;
    const other = link[at] === "A" ? "z" : "A";
    expect(await outcomeOf(link.slice(0, at) + other + link.slice(at + 1))).toBe("damaged");
    expect(await outcomeOf(link.slice(0, at) + link.slice(at + 1))).toBe("damaged");
  }
});

const PLAIN = [1, true, 3, [30, 4, 450], [], []];
test.each<[string, string | Promise<string>]>([
  ["opens", linkOf(PLAIN, [0, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0])],
  ["newer", "2.4.abcd.z"],
  ["damaged", "hello"],
  ["too_long", `1.${LONGEST + 1}.${"A".repeat(LONGEST + 1)}.z`],
  ["too_long", "A".repeat(1_000_000)],
  ["damaged", linkOf(PLAIN, new Uint8Array(1_000_000))],
  ["damaged", linkOf([1, true, 1e9, [30, 4, 450], [], []])],
  ["damaged", linkOf(PLAIN, [0, 2, 0, 4, 0, 0])],
  ["damaged", linkOf(PLAIN, [0, 255, 255, 127, 0, 2, 0, 0, 0, 0, 0, 0, 0])],
  ["damaged", linkOf(PLAIN, Array(300).fill([0, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0]).flat())],
])("a link is checked before it is played: %s (%#)", async (reason, link) => {
  expect(await outcomeOf(await link)).toBe(reason);
});

test("a turn with too much in it gives no link", async () => {
  await expect(packTurn(turnOf(1, 100, 60, 80))).rejects.toMatchObject({ reason: "too_long" });
});
