/** All that the page asks of whatever runs the game. `http.ts` asks a server. */

import type { FromServer, Problem, ToServer } from "./types";

export class Refusal extends Error implements Problem {
  /** Which of several seats that were being filled at once was refused. */
  seat?: number;

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface ApiRequest {
  method: string;
  /** What follows `/api`, with any query. */
  path: string;
  token?: string;
  /** A Blob is sent as it is, and anything else as JSON. */
  content?: unknown;
}

/** The refusals after which a connection is not made again. */
export const HOPELESS = ["no_such_room", "bad_token", "damaged_room", "room_closed"];

export interface RoomListener {
  /** Views, live frames, presence, and refusals that leave the connection worth keeping. */
  received(message: FromServer): void;
  /** The connection is lost, and is being made again. `obstacle` is the cause, if it is known. */
  dropped(obstacle?: Problem): void;
  /** Trying again would be no use, so the connection has closed for good. */
  failed(problem: Problem): void;
}

/** A room's messages, both ways. Once open, it mends itself until it is closed. */
export interface RoomConnection {
  open(): void;
  /** Go on as the holder of other tokens. A view made for them follows. */
  identify(tokens: string[]): void;
  send(message: ToServer): void;
  close(): void;
}

export interface Transport {
  /** Rejects with a Refusal, whose code is `unreachable` if no answer came. */
  request(request: ApiRequest): Promise<unknown>;
  /** Rejects as `request` does. */
  file(path: string): Promise<File>;
  connection(code: string, tokens: string[], listener: RoomListener): RoomConnection;
}
