import { orRefusal } from "../api/answer";
import { api } from "../api/client";
import { Refusal } from "../api/transport";
import type { View } from "../api/types";
import { forgetRoom, type HeldRoom, heldRooms, keepTokens, tokensAfter } from "./tokens";

export interface HeldGame {
  view: View;
  date?: number;
}

/** A room as it stands, after any rematches of it that this browser has not been to. */
export async function lookUp({ code, tokens, date }: HeldRoom): Promise<HeldGame[]> {
  const view = await orRefusal(api.view(code, tokens.at(-1)));
  if (view instanceof Refusal) {
    if (view.code === "no_such_room") forgetRoom(code);
    return [];
  }
  const { rematch } = view;
  const isKnown = heldRooms().some((room) => room.code === rematch);
  if (!rematch || isKnown || tokens.length === 0) return [{ view, date }];
  const kept = await orRefusal(tokensAfter(view, rematch, tokens));
  if (kept instanceof Refusal || kept.length === 0) return [{ view, date }];
  keepTokens(rematch, kept);
  return [...(await lookUp({ code: rematch, tokens: kept, date: Date.now() })), { view, date }];
}
