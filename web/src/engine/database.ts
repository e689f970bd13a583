/** Saved games in IndexedDB. `polarity/browser/store.py` writes and reads the texts. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const VERSION = 1;
/** By the name of the browser's error. Any other is taken for a connection that was cut. */
const TROUBLES: Record<string, string> = {
  QuotaExceededError: "storage_full",
  VersionError: "storage_newer",
};

interface Stores extends DBSchema {
  rooms: { key: string; value: string };
  entries: { key: [code: string, position: number]; value: string };
}

type Connection = IDBPDatabase<Stores>;

interface Change {
  code: string;
  before: string | null;
  after: string | null;
  entries: Record<string, string>;
}

const logOf = (code: string, start = 0, stop = Number.POSITIVE_INFINITY) =>
  IDBKeyRange.bound([code, start], [code, stop], false, true);

export class Database {
  private connection?: Promise<Connection>;
  private hasOpened = false;
  private readonly otherTabs: BroadcastChannel;

  constructor(
    private readonly name: string,
    changedElsewhere: (code: string) => void,
  ) {
    this.otherTabs = new BroadcastChannel(name);
    this.otherTabs.onmessage = ({ data }) => changedElsewhere(data);
  }

  room(code: string): Promise<string | undefined> {
    return this.use((games) => games.get("rooms", code));
  }

  rooms(): Promise<string> {
    return this.use(async (games) => {
      const { store } = games.transaction("rooms");
      const [codes, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return JSON.stringify(Object.fromEntries(codes.map((code, at) => [code, texts[at]])));
    });
  }

  async entries(code: string, start: number, stop: number): Promise<string> {
    if (start >= stop) return "[]";
    const log = await this.use((games) => games.getAll("entries", logOf(code, start, stop)));
    return JSON.stringify(log);
  }

  async write(json: string): Promise<boolean> {
    const changes: Change[] = JSON.parse(json);
    const isWritten = await this.use((games) => swap(games, changes));
    if (isWritten) for (const { code } of changes) this.otherTabs.postMessage(code);
    return isWritten;
  }

  /** Safari cuts the connections of a tab in the background, so a failure gets a second one. */
  private async use<T>(work: (games: Connection) => Promise<T>): Promise<T> {
    const attempt = async () => {
      this.connection ??= this.connect();
      try {
        return await work(await this.connection);
      } catch (error) {
        this.disconnect();
        throw error;
      }
    };
    try {
      return await attempt().catch(attempt);
    } catch (error) {
      const usual = this.hasOpened ? "storage_lost" : "storage_refused";
      throw Object.assign(new Error(String(error)), {
        name: TROUBLES[(error as Error | null)?.name ?? ""] ?? usual,
      });
    }
  }

  private async connect(): Promise<Connection> {
    const games = await openDB<Stores>(this.name, VERSION, {
      upgrade(made) {
        made.createObjectStore("rooms");
        made.createObjectStore("entries");
      },
      // A newer version of the site, in another tab, must not wait for this one.
      blocking: () => this.disconnect(),
    });
    this.hasOpened = true;
    return games;
  }

  private disconnect(): void {
    this.connection?.then(
      (games) => games.close(),
      () => {},
    );
    this.connection = undefined;
  }
}

/** One transaction compares and writes, so of two tabs that make a move only the first is kept. */
async function swap(games: Connection, changes: Change[]): Promise<boolean> {
  const transaction = games.transaction(["rooms", "entries"], "readwrite", {
    durability: "strict",
  });
  const [rooms, entries] = [transaction.objectStore("rooms"), transaction.objectStore("entries")];
  const writesFor = ({ code, after, entries: added }: Change): Promise<unknown>[] =>
    after === null
      ? [rooms.delete(code), entries.delete(logOf(code))]
      : [
          rooms.put(after, code),
          ...Object.entries(added).map(([at, entry]) => entries.add(entry, [code, Number(at)])),
        ];
  const isLogged = async ({ code, entries: added }: Change) => {
    const kept = await Promise.all(Object.keys(added).map((at) => entries.get([code, Number(at)])));
    return Object.values(added).every((entry, at) => entry === kept[at]);
  };
  const compareAndWrite = async () => {
    const stored = await Promise.all(changes.map(({ code }) => rooms.get(code)));
    const are = (when: "before" | "after") =>
      changes.every((change, at) => change[when] === (stored[at] ?? null));
    // A connection may be cut between keeping a write and saying so.
    if (!are("before"))
      return are("after") && (await Promise.all(changes.map(isLogged))).every(Boolean);
    await Promise.all(changes.flatMap(writesFor));
    return true;
  };
  const [isWritten] = await Promise.all([compareAndWrite(), transaction.done]);
  return isWritten;
}
