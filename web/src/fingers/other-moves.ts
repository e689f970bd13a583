/** The rarer moves. One is chosen from a list, and then a piece to play it on. */

import type { Piece, Stack, Turn, View } from "../api/types";
import { convertOf, dropOn, leanFrom } from "./choose";
import { headingOf } from "./geometry";
import type { Grip } from "./grip";
import { handlingOf } from "./handling";

const OTHER_MOVES = ["drop", "press_flat", "lean_on_leaner"] as const;
export type OtherMove = (typeof OTHER_MOVES)[number];

export function piecesFor(view: View, turn: Turn, move: OtherMove): Piece[] {
  if (turn.duty === "lift") return [];
  if (move === "drop") return view.board.filter(({ kind }) => kind !== "red");
  if (turn.duty !== "lean") return [];
  // Held flat or leaning, a disc must show the turn's colour, and only that colour pushes back.
  return view.board.filter(({ kind, colour }) => kind === "leaner" && colour === turn.colour);
}

export function otherMovesFor(view: View, turn: Turn): OtherMove[] {
  return OTHER_MOVES.filter((move) => piecesFor(view, turn, move).length > 0);
}

export function gripFor(view: View, turn: Turn, move: OtherMove, piece: Piece, stack: Stack): Grip {
  switch (move) {
    case "drop":
      return dropOn(view, stack);
    case "press_flat":
      return convertOf(view, turn, piece, stack, handlingOf(view).flat_press);
    case "lean_on_leaner":
      return leanFrom(view, stack, headingOf(stack) + 180);
  }
}
