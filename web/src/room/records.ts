import { api } from "../api/client";
import { Refusal } from "../api/transport";
import { go, links, unlessLeft } from "../route";

/** In bytes. No record comes near, and compressing a film picked by mistake would take minutes. */
const HOPELESSLY_LARGE = 100_000_000;

/** A long game's record is over the server's limit on bodies until it is compressed. */
async function gzipped(file: File): Promise<Blob> {
  if (file.name.endsWith(".gz") || typeof CompressionStream === "undefined") return file;
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** Show the game of a downloaded record. */
export async function openRecord(file: File): Promise<void> {
  if (file.size > HOPELESSLY_LARGE) throw new Refusal("bad_record", "");
  const show = unlessLeft(go);
  const { code } = await api.reopen(await gzipped(file));
  show(links.replay(code));
}
