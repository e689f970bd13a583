/**
 * A turn, as the end of a link: `VERSION.LENGTH.DATA.z`. People keep links, so this is a stored
 * format, and every version that was released must still open.
 *
 * DATA is LENGTH characters of base64url, which hold a zlib stream. In that are a line of JSON and
 * then the tracks, as zigzag varints. The last letter is there as chats cut a final - or _ off.
 */

import * as v from "valibot";
import facts from "../api/facts.json";
import type { DiscSet } from "../api/types";
import { looksFrom, numbersOf } from "./tracks";
import { type Caption, MOST_LOOKS, type SharedTurn } from "./turn";

const VERSION = 1;
/** In characters. With an address before it, this fits in a chat's message of 2,000. */
export const AIMED_AT = 1850;
export const LONGEST = 12_000;
const MOST_BYTES = 200_000; // once inflated
/** In mm. The first is taken that makes the link short enough, or else the last. */
const SLACKS = [0.4, 0.8, 1.5, 3];

export class BadLink extends Error {
  constructor(
    readonly reason: "cut_short" | "damaged" | "newer" | "too_long",
    readonly figures: Record<string, number> = {},
  ) {
    super(reason);
  }
}

const within = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number) => v.pipe(within(least, most), v.integer());
const few = <T extends v.GenericSchema>(item: T, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));
const WORD = v.pipe(v.string(), v.regex(/^\w{1,30}$/));
const RULE_VALUE = v.union([WORD, whole(-999, 999)]);

// biome-ignore format: one field on each line
const CAPTION = v.tuple([
  whole(0, MOST_LOOKS),
  v.pipe(v.string(), v.check((name) => [...name].length <= facts.longest_name)),
  v.picklist(["leaned", "laid", "lifted", "captured", "missed", "fault", "resigned", "timed_out", "passed"]),
  v.nullable(v.picklist(["withdrawn", "out", "flat", "tilted", "steep", "wrong_face", "wrong_support", "restless"])),
  few(v.picklist(["fell", "touched", "snapped", "out", "moved", "red"]), 6),
  whole(-999, 999),
  whole(0, 999),
  v.boolean(),
  v.boolean(),
]);
/** The turn's number, whether it is of the variant, its looks, sizes, house rules and captions. */
const HEADING = v.tuple([
  whole(0, 9999),
  v.boolean(),
  whole(1, MOST_LOOKS),
  v.tuple([within(5, 100), within(1, 30), within(50, 5000)]),
  few(v.tuple([WORD, RULE_VALUE, RULE_VALUE]), 30),
  few(CAPTION, 120),
]);

function headingOf({ set, ...turn }: SharedTurn): v.InferInput<typeof HEADING> {
  return [
    turn.number,
    turn.variant,
    turn.looks.length,
    [set.diameter, set.thickness, set.circle],
    turn.rules.map((rule) => [rule.name, rule.value, rule.default]),
    // biome-ignore format: in the order of CAPTION
    turn.captions.map((c) => [c.from, c.name, c.verdict, c.miss, c.faults, c.hand_change, c.removed, c.eliminated, c.ended_turn]),
  ];
}

function captionFrom(row: v.InferOutput<typeof CAPTION>): Caption {
  const [from, name, verdict, miss, faults, hand_change, removed, eliminated, ended_turn] = row;
  return { from, name, verdict, miss, faults, hand_change, removed, eliminated, ended_turn };
}

export async function packTurn(turn: SharedTurn): Promise<string> {
  const heading = `${JSON.stringify(headingOf(turn))}\n`;
  let packed = "";
  for (const slack of SLACKS) {
    const tracks = numbersOf(turn.looks, slack, turn.set.diameter / 2).flatMap(varint);
    const bytes = await through(new CompressionStream("deflate"), heading, new Uint8Array(tracks));
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    packed = `${VERSION}.${data.length}.${data}.z`;
    if (packed.length <= AIMED_AT) break;
  }
  if (packed.length > LONGEST) throw new BadLink("too_long", { most: LONGEST });
  return packed;
}

/** Rejects with a BadLink. */
export async function unpackTurn(packed: string): Promise<SharedTurn> {
  const data = dataOf(packed);
  try {
    const base64 = data.replaceAll("-", "+").replaceAll("_", "/");
    const zipped = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const bytes = await through(new DecompressionStream("deflate"), zipped);
    const end = bytes.indexOf("\n".charCodeAt(0));
    const heading = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    const [number, variant, length, sizes, rules, captions] = v.parse(HEADING, heading);
    const [diameter, thickness, circle] = sizes;
    return {
      number,
      variant,
      set: { diameter, thickness, circle } as DiscSet,
      rules: rules.map(([name, value, usual]) => ({ name, value, default: usual })),
      captions: captions.map(captionFrom),
      looks: looksFrom(fromVarints(bytes.subarray(end + 1)), length),
    };
  } catch {
    throw new BadLink("damaged");
  }
}

/** A mail may break a long link into lines, and a sentence may go on after it. */
function dataOf(packed: string): string {
  if (packed.length > 2 * LONGEST) throw new BadLink("too_long", { most: LONGEST });
  const joined = packed.replace(/\s|%(20|0A|0D)/gi, "");
  if (Number.parseInt(joined, 10) > VERSION) throw new BadLink("newer");
  if (/^(1(\.\d*)?)?$/.test(joined)) throw new BadLink("cut_short");
  const [, length, data = ""] = /^1\.(\d+)\.([\w-]*)/.exec(joined) ?? [];
  if (!length) throw new BadLink("damaged");
  if (Number(length) > LONGEST) throw new BadLink("too_long", { most: LONGEST });
  if (data.length >= Number(length)) return data.slice(0, Number(length));
  throw new BadLink(joined.endsWith(".z") ? "damaged" : "cut_short");
}

async function through(stream: GenericTransformStream, ...parts: BlobPart[]): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("too many bytes");
      output.enqueue(chunk);
    },
  });
  const result = new Blob(parts).stream().pipeThrough(stream).pipeThrough(limit);
  return new Uint8Array(await new Response(result).arrayBuffer());
}

function varint(number: number): number[] {
  const bytes = [];
  let rest = (number << 1) ^ (number >> 31);
  for (; rest > 127; rest >>>= 7) bytes.push((rest & 127) | 128);
  return [...bytes, rest];
}

function fromVarints(bytes: Uint8Array): number[] {
  const numbers = [];
  let [value, shift] = [0, 0];
  for (const byte of bytes) {
    value |= (byte & 127) << shift;
    shift += 7;
    if (byte > 127) continue;
    numbers.push((value >>> 1) ^ -(value & 1));
    [value, shift] = [0, 0];
  }
  return numbers;
}
