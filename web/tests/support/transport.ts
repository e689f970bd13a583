import { setTransport } from "../../src/api/client";
import type { ApiRequest, RoomListener, Transport } from "../../src/api/transport";
import type { Frame, ToServer, View } from "../../src/api/types";
import { VARIANT } from "../../src/rules/tables";

/** Notes what the page asks, and lets a test speak for the room. */
export class FakeTransport implements Transport {
  readonly requests: ApiRequest[] = [];
  readonly sent: ToServer[] = [];
  /** Given in order. An error is thrown. */
  readonly answers: unknown[] = [];
  tokens: string[] = [];
  isOpen = false;
  listener!: RoomListener;

  constructor() {
    setTransport(this);
  }

  async request(request: ApiRequest) {
    this.requests.push(request);
    const answer = this.answers.shift() ?? {};
    if (answer instanceof Error) throw answer;
    return answer;
  }

  file(path: string): Promise<File> {
    throw new Error(`No file was expected, and ${path} was asked for.`);
  }

  connection(_code: string, tokens: string[], listener: RoomListener) {
    Object.assign(this, { tokens, listener });
    return {
      open: () => void Object.assign(this, { isOpen: true }),
      close: () => void Object.assign(this, { isOpen: false }),
      identify: (tokens: string[]) => void Object.assign(this, { tokens }),
      send: (message: ToServer) => void this.sent.push(message),
    };
  }

  /** A view of a game for three, with only the fields that a client reads. */
  sendView(
    fields: Partial<Omit<View, "you">> & { you?: Partial<View["you"]> },
    clip: Frame[] = [],
  ): void {
    const usual = {
      mode: "digital",
      phase: "playing",
      version: 1,
      players: [],
      board: [],
      last: null,
      waiting_as: [],
    };
    const hosting = { you: { host: false, seats: [] }, host_seat: null, rematch: null };
    const view = { ...VARIANT, ...usual, ...hosting, ...fields } as View;
    this.listener.received({
      type: "view",
      view,
      clip: clip.map((each) => ({ between: [], ...each })),
    });
  }
}
