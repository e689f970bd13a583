import * as v from "valibot";
import { api } from "../api/client";
import { Refusal } from "../api/transport";
import { load, save, soundItems } from "../storage";

const HELD = v.object({
  code: v.pipe(v.string(), v.regex(/^\w+$/)),
  /** The host's comes first, if this browser has it. */
  tokens: v.array(v.pipe(v.string(), v.regex(/^[\w-]+$/))),
});

/** The rooms this browser has been in, the latest first. */
export const heldRooms = () => load("rooms", soundItems(HELD), []);

const otherRooms = (code: string) => heldRooms().filter((room) => room.code !== code);

export function tokensFor(code: string): string[] {
  return heldRooms().find((room) => room.code === code)?.tokens ?? [];
}

export function keepTokens(code: string, tokens: string[]): void {
  save("rooms", [{ code, tokens }, ...otherRooms(code)]);
}

export function addToken(code: string, token: string): void {
  keepTokens(code, [...tokensFor(code), token]);
}

export function forgetRoom(code: string): void {
  save("rooms", otherRooms(code));
}

/** Add tokens that came from elsewhere. Only those that the room honours are kept. */
export async function adoptTokens(code: string, brought: string[]): Promise<void> {
  const kept: string[] = [];
  for (const token of new Set([...tokensFor(code), ...brought])) {
    const view = await api.patientView(code, token).catch((error) => {
      if (!(error instanceof Refusal && error.code === "bad_token")) throw error;
    });
    if (view?.you.host) kept.unshift(token);
    else if (view && view.you.seats[0] !== null) kept.push(token);
  }
  if (kept.length > 0) keepTokens(code, kept);
  if (!brought.some((token) => kept.includes(token))) throw new Refusal("stale_link", "");
}
