import type { View } from "../api/types";
import { listOf, t } from "../i18n";
import { kindOfGame, onePerSide, seatsBySide } from "../rules/tables";
import { nameOf } from "./words";

export const namesOf = (view: View, seats: number[]) =>
  listOf(seats.map((seat) => nameOf(view, seat)));

/** Null unless the game is played in teams. A letter, as the colours are not yet known at first. */
export function teamOf(view: View, seat: number) {
  const side = view.sides[seat];
  if (kindOfGame(view) !== "teams" || side === undefined) return null;
  const letter = String.fromCharCode("A".charCodeAt(0) + side);
  return { side, letter, name: t("lobby.team", { letter }) };
}

/** Whoever shares a hand: a player in the variant, a team in the base game. */
export function sidesOf(view: View) {
  return onePerSide(view, view.players).map((player, side) => {
    const seats = seatsBySide(view)[side] ?? [];
    return { ...player, seats, name: namesOf(view, seats) };
  });
}
