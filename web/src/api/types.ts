import type { components } from "./schema";

type Schemas = components["schemas"];

export type View = Schemas["RoomView"];
export type Player = Schemas["PlayerView"];
export type Piece = Schemas["PieceView"];
export type Turn = Schemas["TurnView"];
export type GameEvent = Schemas["EventView"];
export type Standing = Schemas["Standing"];
export type Term = Schemas["Term"];
export type Stack = Schemas["Stack"];
/** The frames that the page makes up itself have nothing between them. */
export type Frame = Omit<Schemas["Frame"], "between"> & Partial<Schemas["Frame"]>;
export type Feel = Schemas["Feel"];
export type DiscSet = Schemas["DiscSet"];
export type HouseRules = Schemas["HouseRules"];
export type NewSeat = Schemas["NewSeat"];
export type SeatTaken = Schemas["SeatTaken"];
export type RoomCreated = Schemas["RoomCreated"];
export type Rematch = Schemas["Rematch"];
export type Action = Schemas["SentAction"];
export type Problem = Schemas["Problem"];
export type Update = Schemas["Update"];
export type ToServer = Schemas["Incoming"];
export type FromServer = Schemas["Outgoing"];
export type Aim = Omit<Schemas["Steer"], "type">;
export type Colour = Turn["colour"];
export type May = Player["may"][number];
export type About = Schemas["About"];
export type NewRoom = Schemas["NewRoom"];
export type Practice = Schemas["Practice"];
export type Reopened = Schemas["Reopened"];
export type Presence = Schemas["Presence"];
