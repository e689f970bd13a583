/** How many of a finished game's bets this browser has shown, so that none is hidden again. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { View } from "../api/types";
import type { RoomClient } from "../room/client";
import { load, save, soundItems } from "../storage";

const GAMES_KEPT = 50;
/** `subject` is the game's code. */
const REVEALED = v.object({
  subject: v.string(),
  value: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

const games = () => load("revealed", soundItems(REVEALED), []);

export function revealedOf({ code, variant, seats }: View): number {
  if (!variant) return seats;
  const ofFirstRelease = load("companion.reveal", v.nullable(REVEALED), null);
  return [...games(), ofFirstRelease].find((game) => game?.subject === code)?.value ?? 0;
}

export function keepRevealed(code: string, bets: number): void {
  const others = games().filter(({ subject }) => subject !== code);
  save("revealed", [{ subject: code, value: bets }, ...others].slice(0, GAMES_KEPT));
}

function useRevealed(view: View): [number, (bets: number) => void] {
  const [revealed, setRevealed] = useState(() => revealedOf(view));
  function reveal(bets: number) {
    keepRevealed(view.code, bets);
    setRevealed(bets);
  }
  return [revealed, reveal];
}

/** The same, told to the other screens. One that `follows` keeps up with them too. */
export function useSharedReveal(room: RoomClient, view: View, follows: boolean) {
  const [revealed, setRevealed] = useRevealed(view);
  const elsewhere = room.presence.value?.revealed;
  useLayoutEffect(() => {
    if (follows && elsewhere !== undefined && elsewhere > revealed) setRevealed(elsewhere);
  }, [elsewhere]);
  // A server forgets the reveal when it restarts, and is then told again.
  useEffect(() => {
    if (elsewhere !== undefined && elsewhere < revealed) room.reveal(revealed);
  }, [elsewhere, revealed]);
  return [revealed, setRevealed] as const;
}
