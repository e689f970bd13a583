import { useEffect, useState } from "preact/hooks";
import type { View } from "../api/types";
import type { RoomClient } from "./client";

export const LAST_LOOK = 6000; // ms, for someone who had not seen the scores yet

/**
 * Follow a rematch that is called while the scores are up, and return whether one has been. An
 * older one is not followed, or a finished game could never be looked at again. But an evening's
 * first invitation leads a newcomer on to the game in play.
 */
export function useRematch(room: RoomClient, view: View, hasSeenScores: boolean): boolean {
  const { rematch } = view;
  const [atFirst] = useState(rematch);
  const older = view.evening && room.tokens.length === 0 ? null : atFirst;
  const called = rematch === older ? null : rematch;
  useEffect(() => {
    if (!called) return;
    const timer = setTimeout(
      () => room.rematch(),
      hasSeenScores || called === atFirst ? 0 : LAST_LOOK,
    );
    return () => clearTimeout(timer);
  }, [called]);
  return called !== null;
}
