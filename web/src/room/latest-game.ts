import { api } from "../api/client";
import type { View } from "../api/types";

/** A spectator's view of the game that this one's rematches have led to. */
export async function latestGame(code: string): Promise<View> {
  const view = await api.patientView(code);
  return view.rematch ? latestGame(view.rematch) : view;
}
