import type { ComponentType } from "preact";
import type { Evening, EveningGame, View } from "../api/types";
import type { RoomClient } from "../room/client";

export interface CorrectionProps {
  room: RoomClient;
  /** With no `number`, it is the room's own game. */
  game: Pick<EveningGame, "result" | "rules" | "departures"> & { number?: number };
  label: string;
}

export interface AtEvening {
  room: RoomClient;
  view: View;
  evening: Evening;
  /** Only a real table has counts to correct. */
  Correction?: ComponentType<CorrectionProps>;
}
