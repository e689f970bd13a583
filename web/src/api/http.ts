import type {
  Action,
  HouseRules,
  NewSeat,
  Problem,
  Rematch,
  RoomCreated,
  SeatTaken,
  View,
} from "./types";

export class Refusal extends Error implements Problem {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

async function call<T>(method: string, path: string, token?: string, body?: unknown): Promise<T> {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  let response: Response;
  try {
    response = await fetch(`/api/rooms${path}`, { method, headers, body: JSON.stringify(body) });
  } catch (error) {
    throw new Refusal("unreachable", String(error));
  }
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Refusal(answer?.error?.code ?? "server_error", answer?.error?.message ?? "");
}

export const api = {
  createRoom: (players: number, rules: Partial<HouseRules>) =>
    call<RoomCreated>("POST", "", undefined, { players, rules }),
  takeSeat: (code: string, token: string, seat: NewSeat) =>
    call<SeatTaken>("POST", `/${code}/seats`, token, seat),
  view: (code: string) => call<View>("GET", `/${code}`),
  act: (code: string, token: string | undefined, action: Action) =>
    call<View>("POST", `/${code}/actions`, token, action),
  rematch: (code: string, token: string | undefined) =>
    call<Rematch>("POST", `/${code}/rematch`, token),
  recordAddress: (code: string) => `/api/rooms/${code}/record`,
};
