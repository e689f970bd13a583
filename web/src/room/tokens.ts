import * as v from "valibot";
import { api } from "../api/client";
import { Refusal } from "../api/transport";
import type { View } from "../api/types";
import { load, save, soundItems } from "../storage";

/** The latest rooms, whose tokens are tried in a room for which this browser has none. */
const MOST_TRIED = 3;

const HELD = v.object({
  code: v.pipe(v.string(), v.regex(/^\w+$/)),
  /** The host's comes first, if this browser has it. */
  tokens: v.array(v.pipe(v.string(), v.regex(/^[\w-]+$/))),
  /** When this browser joined, in ms. The first release kept none. */
  date: v.fallback(v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15))), undefined),
});

export type HeldRoom = v.InferOutput<typeof HELD>;

export const roomsIn = (stored: unknown) =>
  v.parse(v.fallback(soundItems(HELD), []), stored).map((room) => v.parse(HELD, room));

/** The rooms this browser has been in, the latest first. */
export const heldRooms = () => roomsIn(load("rooms", v.unknown(), []));

const otherRooms = (code: string) => heldRooms().filter((room) => room.code !== code);

export function tokensFor(code: string): string[] {
  return heldRooms().find((room) => room.code === code)?.tokens ?? [];
}

export function keepTokens(code: string, tokens: string[]): void {
  const { date } = heldRooms().find((room) => room.code === code) ?? { date: Date.now() };
  save("rooms", [{ code, tokens, date }, ...otherRooms(code)]);
}

export function addToken(code: string, token: string): void {
  keepTokens(code, [...new Set([...tokensFor(code), token])]);
}

export function forgetRoom(code: string): void {
  save("rooms", otherRooms(code));
}

/** Those that hold a seat in this room, wait for one or may host it, with the host's first. */
export async function honouredTokens(code: string, tokens: string[]): Promise<string[]> {
  const kept: string[] = [];
  for (const token of new Set(tokens)) {
    const view = await api.patientView(code, token).catch((error) => {
      if (!(error instanceof Refusal && error.code === "bad_token")) throw error;
    });
    if (!view) continue;
    const [{ host, former_host }, isSeated] = [view.you, view.you.seats[0] !== null];
    if (former_host || (host && !(isSeated && view.host_claimed))) kept.unshift(token);
    else if (isSeated || view.waiting_as[0]) kept.push(token);
  }
  return kept;
}

/** Those of a game's tokens that work in a later one. Between an evening's games, people leave. */
export const tokensAfter = async (game: View, later: string, tokens: string[]) =>
  game.evening ? honouredTokens(later, tokens) : tokens;

/** Add tokens that came from elsewhere. Only those that the room honours are kept. */
export async function adoptTokens(code: string, brought: string[]): Promise<void> {
  const kept = await honouredTokens(code, [...tokensFor(code), ...brought]);
  if (kept.length > 0) keepTokens(code, kept);
  if (!brought.some((token) => kept.includes(token))) throw new Refusal("stale_link", "");
}

/** If this room is a rematch of a recent game, that game's tokens hold the same seats in it. */
export async function inheritedTokens(code: string): Promise<string[]> {
  const recent = otherRooms(code).slice(0, MOST_TRIED);
  const tried = await Promise.all(recent.map(({ tokens }) => honouredTokens(code, tokens)));
  return tried.find((tokens) => tokens.length > 0) ?? [];
}
