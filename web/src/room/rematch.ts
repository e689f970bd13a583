import { useEffect, useState } from "preact/hooks";
import type { View } from "../api/types";
import type { RoomClient } from "./client";

const LAST_LOOK = 6000; // ms, for someone who had not seen the scores yet

/**
 * Follow a rematch that is called while the scores are up, and return whether one has been. An
 * older one is not followed, or a finished game could never be looked at again.
 */
export function useRematch(room: RoomClient, { rematch }: View, hasSeenScores: boolean): boolean {
  const [older] = useState(rematch);
  const called = rematch === older ? null : rematch;
  useEffect(() => {
    if (!called) return;
    const timer = setTimeout(() => room.rematch(), hasSeenScores ? 0 : LAST_LOOK);
    return () => clearTimeout(timer);
  }, [called]);
  return called !== null;
}
