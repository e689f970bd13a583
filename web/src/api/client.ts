import { Refusal, type RoomListener, type Transport } from "./transport";
import type {
  About,
  Action,
  Arrived,
  Comparison,
  CorrectCount,
  Finding,
  HouseRules,
  NewRoom,
  NewSeat,
  Practice,
  Presence,
  Rematch,
  Reopened,
  Review,
  RoomCreated,
  ScoreBreakdown,
  SeatAnswer,
  SeatAskedFor,
  SeatTaken,
  TableRules,
  Tally,
  View,
} from "./types";

const RETRY_EVERY = 700; // ms
/** In ms: long enough for a server to restart, but a full disk is reported soon. */
const PATIENCE: Record<string, number> = { unreachable: 45_000, storage: 5000 };

let transport: Transport;

/** Called once, before anything is drawn. */
export function setTransport(chosen: Transport): void {
  transport = chosen;
}

export function call<T>(method: string, path: string, token?: string, content?: unknown) {
  return transport.request({ method, path, token, content }) as Promise<T>;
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
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
}

/** The discs that the page asks for, on every mat that it draws. */
export const PAGE_SET = { set: "thin" } as const;

export const api = {
  about: () => call<About>("GET", "/server"),
  createRoom: (
    players: number,
    rules: Partial<HouseRules>,
    options: Pick<NewRoom, "mode" | "clock" | "aids" | "by_feel" | "set" | "evening"> = {},
  ) => call<RoomCreated>("POST", "/rooms", undefined, { players, rules, ...options }),
  closeRoom: (code: string, token: string | undefined) => call("DELETE", `/rooms/${code}`, token),
  /** With an id, a lost answer leaves no ghost in the seat. */
  takeSeat(code: string, token: string | undefined, seat: NewSeat) {
    const identified = { id: newId(), ...seat };
    return insist(() => call<SeatTaken>("POST", `/rooms/${code}/seats`, token, identified));
  },
  joinEvening(code: string, token: string | undefined, person: NewSeat) {
    const identified = { id: newId(), ...person };
    return insist(() => call<Arrived>("POST", `/rooms/${code}/evening/people`, token, identified));
  },
  correctCount(code: string, token: string | undefined, count: CorrectCount) {
    const identified = { id: newId(), ...count };
    return insist(() => call<View>("POST", `/rooms/${code}/correction`, token, identified));
  },
  presence: (code: string) => call<Presence>("GET", `/rooms/${code}/presence`),
  askForSeat: (code: string, seat: number) =>
    call<SeatAskedFor>("POST", `/rooms/${code}/seats/${seat}/request`),
  answerForSeat: (code: string, token: string | undefined, seat: number, answer: SeatAnswer) =>
    call<Presence>("POST", `/rooms/${code}/seats/${seat}/answer`, token, answer),
  view: (code: string, token?: string) => call<View>("GET", `/rooms/${code}`, token),
  patientView: (code: string, token?: string): Promise<View> => insist(() => api.view(code, token)),
  /** The id lets the action be sent until it is answered, and still be applied once. */
  act(code: string, token: string | undefined, action: Action) {
    const identified = { id: newId(), ...action };
    return insist(() => call<View>("POST", `/rooms/${code}/actions`, token, identified));
  },
  rematch: (code: string, token: string | undefined) =>
    insist(() => call<Rematch>("POST", `/rooms/${code}/rematch`, token)),
  tableRules: (players: number, rules: Partial<HouseRules>) =>
    call<TableRules>("POST", "/rules", undefined, { players, rules }),
  compare: (players: number, rules: Partial<HouseRules>) =>
    call<Comparison>("POST", "/workshop", undefined, { players, rules }),
  score: (tally: Tally) => call<ScoreBreakdown>("POST", "/score", undefined, tally),
  practice: () => call<Practice>("POST", "/practice", undefined, PAGE_SET),
  reopen: (record: Blob) => call<Reopened>("POST", "/records", undefined, record),
  review: (code: string) => call<Review>("GET", `/rooms/${code}/review`),
  finding: (code: string, step: number) => call<Finding>("GET", `/rooms/${code}/review/${step}`),
  retry: (code: string, step: number) =>
    call<Practice>("POST", `/rooms/${code}/review/${step}/retry`),
  file: (path: string) => transport.file(path),
  connection: (code: string, tokens: string[], listener: RoomListener) =>
    transport.connection(code, tokens, listener),
};

/** The paths of a room's files, for `api.file`. */
export const files = {
  record: (code: string) => `/rooms/${code}/record`,
  sheet: (code: string, language: string) => `/rooms/${code}/sheet?language=${language}`,
  evening: (code: string, language: string) => `/rooms/${code}/evening/sheet?language=${language}`,
  report: (code: string, step?: number) =>
    `/rooms/${code}/report${step === undefined ? "" : `?step=${step}`}`,
};
