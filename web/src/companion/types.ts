import type { components } from "../api/schema";
import type { Action, View } from "../api/types";

type Schemas = components["schemas"];

export type Bet = Schemas["Bet"];
export type Deal = Schemas["Deal"];
export type Fault = Schemas["Faulted"]["faults"][number];
export type FaultReport = Omit<Schemas["Faulted"], "type">;
export type Heap = Schemas["Heap"];
export type Mat = Schemas["Mat"];
export type TableReport = Extract<
  Action,
  { type: "name_white" | "place_red" | "next" | "leaned" | "captured" | "fault" | "undo" }
>;
export type TableView = View & { companion: Schemas["CompanionView"] };

export const isTableView = (view: View): view is TableView => view.companion !== null;
