import type { Piece, View } from "../api/types";
import type { Room } from "../room/room";

export function movableBases(room: Room, view: View): Piece[] {
  const [seat] = room.seatsThatMay("move_base");
  const player = view.players[seat ?? -1];
  if (!player) return [];
  return view.board.filter((piece) => !player.colour || piece.colour === player.colour);
}
