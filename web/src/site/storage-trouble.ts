import { signal } from "@preact/signals";
import { Refusal, type Transport } from "../api/transport";

const TROUBLES = ["storage_full", "storage_refused", "storage_lost"] as const;

/** Why games could not be saved at the last try, if they could not. */
export const storageTrouble = signal<(typeof TROUBLES)[number] | null>(null);

function note({ code }: { code: string }): void {
  storageTrouble.value = TROUBLES.find((trouble) => trouble === code) ?? storageTrouble.peek();
}

/** A refusal is shown for a few seconds, but one of these must stay until it is dealt with. */
export const notingTrouble = (transport: Transport): Transport => ({
  ...transport,
  async request(request) {
    try {
      const answer = await transport.request(request);
      if (request.path.startsWith("/rooms") && request.method !== "GET")
        storageTrouble.value = null;
      return answer;
    } catch (error) {
      if (error instanceof Refusal) note(error);
      throw error;
    }
  },
  connection: (code, tokens, listener) =>
    transport.connection(code, tokens, {
      failed: (problem) => listener.failed(problem),
      dropped: (obstacle) => listener.dropped(obstacle),
      received(message) {
        if (message.type === "error") note(message.error);
        listener.received(message);
      },
    }),
});
