import type {
  About,
  Action,
  HouseRules,
  NewRoom,
  NewSeat,
  Practice,
  Problem,
  Rematch,
  Reopened,
  RoomCreated,
  SeatTaken,
  View,
} from "./types";

const ANSWER_WITHIN = 30_000; // ms
const RETRY_EVERY = 700;
/** In ms: long enough for a server to restart, but a full disk is reported soon. */
const PATIENCE: Record<string, number> = { unreachable: 45_000, storage: 5000 };
/** What a reverse proxy answers while the server behind it is down. */
const GATEWAY_STATUSES = [502, 503, 504];

export class Refusal extends Error implements Problem {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** `path` follows `/api`. A Blob is sent as it is, and any other body as JSON. */
export async function call<T>(
  method: string,
  path: string,
  token?: string,
  content?: unknown,
): Promise<T> {
  const isFile = content instanceof Blob;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (content) headers.set("Content-Type", `application/${isFile ? "octet-stream" : "json"}`);
  const body = isFile ? content : JSON.stringify(content);
  const signal = isFile ? null : AbortSignal.timeout(ANSWER_WITHIN);
  let response: Response;
  try {
    response = await fetch(`/api${path}`, { method, headers, body, signal });
  } catch (error) {
    throw new Refusal("unreachable", String(error));
  }
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const cutOff = response.ok || GATEWAY_STATUSES.includes(response.status);
  const code = answer?.error?.code ?? (cutOff ? "unreachable" : "server_error");
  throw new Refusal(code, answer?.error?.message ?? "");
}

/** Only for a request that does no harm if it arrives twice. */
async function insist<T>(request: () => Promise<T>): Promise<T> {
  const start = performance.now();
  for (;;) {
    try {
      return await request();
    } catch (error) {
      const patience = error instanceof Refusal ? PATIENCE[error.code] : undefined;
      if (!patience || performance.now() - start > patience) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_EVERY));
  }
}

/** `crypto.randomUUID` is missing over plain HTTP. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("-");
}

export const api = {
  about: () => call<About>("GET", "/server"),
  createRoom: (
    players: number,
    rules: Partial<HouseRules>,
    options: Pick<NewRoom, "mode" | "clock" | "aids"> = {},
  ) => call<RoomCreated>("POST", "/rooms", undefined, { players, rules, ...options }),
  takeSeat: (code: string, token: string | undefined, seat: NewSeat) =>
    call<SeatTaken>("POST", `/rooms/${code}/seats`, token, seat),
  view: (code: string, token?: string) => call<View>("GET", `/rooms/${code}`, token),
  patientView: (code: string, token: string): Promise<View> => insist(() => api.view(code, token)),
  /** The id lets the action be sent until it is answered, and still be applied once. */
  act(code: string, token: string | undefined, action: Action) {
    const identified = { id: newId(), ...action };
    return insist(() => call<View>("POST", `/rooms/${code}/actions`, token, identified));
  },
  rematch: (code: string, token: string | undefined) =>
    insist(() => call<Rematch>("POST", `/rooms/${code}/rematch`, token)),
  practice: () => call<Practice>("POST", "/practice"),
  reopen: (record: Blob) => call<Reopened>("POST", "/records", undefined, record),
  recordAddress: (code: string) => `/api/rooms/${code}/record`,
};
