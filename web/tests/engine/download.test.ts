import { afterEach, describe, expect, it, vi } from "vitest";
import { ZSTDDecoder } from "zstddec";
import { type Archive, Downloads, PATIENCE_MS } from "../../src/engine/download";

const FOLDER = new URL("https://site.test/games/engine/");
const text = new TextEncoder().encode("print('bonjour')");
/** That text as polarity/a.py, packed as scripts/static_site/engine.py does it. */
const BASE64 = [
  "KLUv/WQAJ7UCALIDDRGg7WCEbH7eAED8W+cat/9TyAI0he3BBcJ8rCNzqynpec05L9/vzf9FKH1rHIrU",
  "yVo5GAMLICA1wwOSBQ8g00aSAsGVWg5AEyfCViBwUICdqSsBALQ+AA==",
].join("");
const packed = Uint8Array.from(atob(BASE64), (letter) => letter.charCodeAt(0));
const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", packed));
const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
const archive: Archive = { file: "polarity.bin", bytes: packed.length, unpacked: 10240, sha256 };
const realCrypto = crypto;
// It fetches its own code from a data: address, which the host below would answer.
await new ZSTDDecoder().init();

/** Each request gets the next body, whose pieces the test sends. */
function host() {
  const requests: { cache?: RequestCache; body: ReadableStreamDefaultController }[] = [];
  vi.stubGlobal("fetch", async (_: URL, { cache, signal }: RequestInit) => {
    const start = (body: ReadableStreamDefaultController) => {
      requests.push({ cache, body });
      signal?.addEventListener("abort", () => body.error(signal.reason));
    };
    return new Response(new ReadableStream({ start }));
  });
  const send = (index: number, ...pieces: Uint8Array[]) => {
    for (const piece of pieces) requests[index]?.body.enqueue(piece);
  };
  const finish = (index: number, ...pieces: Uint8Array[]) => {
    send(index, ...pieces);
    requests[index]?.body.close();
  };
  return { requests, send, finish };
}

const reasonOf = (download: Promise<unknown>) => download.catch((error) => error.reason);
const withABitChanged = () => packed.map((byte, at) => (at === 40 ? byte ^ 1 : byte));

afterEach(() => {
  vi.useRealTimers();
  vi.stubGlobal("crypto", realCrypto);
});

describe("downloading the engine", () => {
  it("counts the bytes of all the archives as they come, and unpacks them", async () => {
    const { finish } = host();
    const counts: number[] = [];
    const done = new Downloads(FOLDER).all([archive, archive], (loaded) => counts.push(loaded));
    finish(0, packed.slice(0, 10), packed.slice(10));
    finish(1, packed);
    const files = new Map([["polarity/a.py", text]]);
    expect(await done).toEqual([files, files]);
    expect(counts).toHaveLength(4);
    expect([counts[0], counts[3]]).toEqual([0, 2 * packed.length]);
  });

  it.each([
    ["is cut short", () => [packed.slice(0, -1)]],
    ["is too long", () => [packed, text]],
    ["has a bit changed", () => [withABitChanged()]],
  ])("refuses one that %s, and asks past the caches next time", async (_, pieces) => {
    const { requests, finish } = host();
    const downloads = new Downloads(FOLDER);
    const first = reasonOf(downloads.all([archive], () => {}));
    finish(0, ...pieces());
    expect(await first).toBe("damaged");
    const second = downloads.all([archive], () => {});
    finish(1, packed);
    expect(await second).toHaveLength(1);
    expect(requests.map(({ cache }) => cache)).toEqual(["default", "reload"]);
  });

  it("still finds damage, and asks past the caches, where the browser cannot hash", async () => {
    vi.stubGlobal("crypto", {});
    const { requests, finish } = host();
    const downloads = new Downloads(FOLDER);
    const first = reasonOf(downloads.all([archive], () => {}));
    finish(0, withABitChanged());
    expect(await first).toBe("damaged");
    const second = downloads.all([archive], () => {});
    finish(1, packed);
    await second;
    expect(requests[1]?.cache).toBe("reload");
  });

  it("blames the network for a connection that breaks", async () => {
    const { requests } = host();
    const failed = reasonOf(new Downloads(FOLDER).all([archive], () => {}));
    requests[0]?.body.error(new TypeError("connection reset"));
    expect(await failed).toBe("network");
  });

  it("waits for a slow download, and gives up on one that has stopped", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const { send } = host();
    const ended = vi.fn();
    const failed = reasonOf(new Downloads(FOLDER).all([archive], () => {})).then(ended);
    for (const at of [0, 1, 2]) {
      await vi.advanceTimersByTimeAsync(PATIENCE_MS - 1);
      send(0, packed.slice(at, at + 1));
      await vi.advanceTimersByTimeAsync(0);
    }
    expect(ended).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(PATIENCE_MS + 1000);
    await failed;
    expect(ended).toHaveBeenCalledWith("stalled");
  });
});
