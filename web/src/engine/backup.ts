/** All of this browser's games as one file. `polarity/browser/backup.py` writes and merges it. */

import { Refusal } from "../api/transport";
import { engineTransport, fileFrom } from "./transport";

/** In bytes. The worker holds the file in memory, so a film picked by mistake must not reach it. */
const LARGEST_FILE = 200_000_000;

export interface Restored {
  added: number;
  /** Games that had gone further in the file. */
  updated: number;
  unchanged: number;
  /** The codes of the file's games that do not open, and were left out. */
  damaged: string[];
  /** A game that was played differently here is kept twice. The file's gets this other code. */
  copies: Record<string, string>;
  page: unknown;
}

/** `page` is any JSON, which restoring gives back. */
export function saveEverything(page: unknown): Promise<File> {
  return fileFrom({ method: "POST", path: "/backup", content: page ?? null });
}

/** It deletes nothing. Rejects with a Refusal: `bad_backup`, `newer_backup`, or one of storage. */
export async function restoreEverything(file: Blob): Promise<Restored> {
  if (file.size > LARGEST_FILE) throw new Refusal("bad_backup", "");
  const request = { method: "PUT", path: "/backup", content: file };
  return (await engineTransport.request(request)) as Restored;
}
