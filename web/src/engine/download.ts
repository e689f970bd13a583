/** Fetches the engine's archives, checks them and unpacks them. */

import { parseTar } from "nanotar";
import { ZSTDDecoder } from "zstddec";
import { EngineError } from "./runtime-error";

/** An entry of the manifest that scripts/static_site/engine.py writes. */
export interface Archive {
  file: string;
  bytes: number;
  unpacked: number;
  sha256: string;
}

type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Map<string, Bytes>;

/** For so long without a byte, a download counts as stalled. */
export const PATIENCE_MS = 30_000;
const TICK_MS = 1000;

export class Downloads {
  /** Those that failed once. A cache may hold their damaged copy. */
  private readonly suspect = new Set<string>();
  private readonly folder: URL;

  constructor(folder: URL) {
    this.folder = folder;
  }

  /** The files of each archive. If one fails, the others stop. */
  async all(archives: Archive[], onBytes: (loaded: number) => void): Promise<Files[]> {
    const stop = new AbortController();
    let loaded = 0;
    let waited = 0;
    // Counted in ticks, so that the time for which a tab was frozen or busy counts as only one.
    const watchdog = setInterval(() => {
      waited += TICK_MS;
      if (waited > PATIENCE_MS) stop.abort(new EngineError("stalled", `at ${loaded} bytes`));
    }, TICK_MS);
    const count = (bytes: number) => {
      if (stop.signal.aborted) return;
      waited = 0;
      loaded += bytes;
      onBytes(loaded);
    };
    count(0);
    try {
      const fetched = archives.map((archive) => this.checked(archive, stop.signal, count));
      return await Promise.all(fetched);
    } catch (error) {
      if (stop.signal.aborted) throw stop.signal.reason;
      throw error instanceof EngineError ? error : new EngineError("network", error);
    } finally {
      clearInterval(watchdog);
      stop.abort();
    }
  }

  private async checked(archive: Archive, signal: AbortSignal, count: (bytes: number) => void) {
    const { file } = archive;
    const cache = this.suspect.has(file) ? "reload" : "default";
    const response = await fetch(new URL(file, this.folder), { signal, cache });
    if (!response.ok || !response.body) {
      this.suspect.add(file);
      throw new EngineError("network", `${file} gave the status ${response.status}`);
    }
    const data = await readExactly(archive.bytes, response.body, count);
    const files =
      data && (await hasHash(data, archive.sha256)) && (await unpack(data, archive.unpacked));
    if (!files) {
      this.suspect.add(file);
      throw new EngineError("damaged", file);
    }
    return files;
  }
}

async function readExactly(
  size: number,
  body: ReadableStream<Uint8Array>,
  count: (bytes: number) => void,
): Promise<Bytes | null> {
  const data = new Uint8Array(size);
  const reader = body.getReader();
  for (let filled = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return filled === size ? data : null;
    if (filled + value.length > size) return null;
    data.set(value, filled);
    filled += value.length;
    count(value.length);
  }
}

async function hasHash(data: Bytes, sha256: string): Promise<boolean> {
  // Without HTTPS browsers offer no hashing, and the archive's own checksum has to do.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

/** Null if it is damaged. */
async function unpack(packed: Bytes, size: number): Promise<Files | null> {
  const decoder = new ZSTDDecoder();
  await decoder.init().catch((error) => Promise.reject(new EngineError("unsupported", error)));
  // It tells of a wrong checksum only by giving back too little.
  const tar = decoder.decode(packed, size);
  if (tar.length !== size) return null;
  return new Map(
    parseTar(tar).map(({ name, data }) => [name, (data ?? new Uint8Array()) as Bytes]),
  );
}
