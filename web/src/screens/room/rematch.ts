import { useEffect, useState } from "preact/hooks";
import type { View } from "../../api/types";
import type { Room } from "../../room/room";
import { keepTokens, tokensFor } from "../../room/tokens";
import { go, links } from "../../route";

const LAST_LOOK = 6000; // ms, for someone who had not seen the scores yet

/** The same tokens hold the same seats there. */
export function followRematch(room: Room, code: string): void {
  if (room.tokens.length > 0 && tokensFor(code).length === 0) keepTokens(code, room.tokens);
  go(links.room(code));
}

/**
 * Follow a rematch that is called while the scores are up, and return whether one has been. An
 * older one is not followed, or a finished game could never be looked at again.
 */
export function useRematch(room: Room, { rematch }: View, hasSeenScores: boolean): boolean {
  const [older] = useState(rematch);
  const called = rematch === older ? null : rematch;
  useEffect(() => {
    if (!called) return;
    const timer = setTimeout(() => followRematch(room, called), hasSeenScores ? 0 : LAST_LOOK);
    return () => clearTimeout(timer);
  }, [called]);
  return called !== null;
}
