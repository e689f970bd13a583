/** The address of a host's server, out of what someone typed or pasted. */

import { Refusal } from "../api/transport";

/** Where `polarity serve` listens unless it is told otherwise. */
const USUAL_PORT = "8452";

const WITH_SCHEME = /\b(https?)(?::\/*|\/+)([^\s<>"«»“”]+)/i;
const ADDRESS = /^(\[[\da-f:.]+\]|[\p{L}\d.-]+?)\.?(?::(\d+))?([/?#].*)?$/iu;
const NUMBERS = /^\d+(\.\d+){3}$|^\[/;
const HOME_NAME = /^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/i;
const GAME_CODE = /^[a-z\d]{3}[ -]?[a-z\d]{3}$/i;

function tidied(typed: string): string {
  return (
    typed
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      // A French keypad has a comma for a dot, and keyboards put spaces round punctuation.
      .replace(/(\d+) ?[.,] ?(\d+) ?[.,] ?(\d+) ?[.,] ?(\d+)/, "$1.$2.$3.$4")
      .replace(/ ?: ?(?=\d{2,5}(?![.]?\d)|\/\/)/g, ":")
      .trim()
  );
}

const unwrapped = (word: string) => word.replace(/^[<("'«“]+|[>)"'»”.,;:!?]+$/g, "");

function urlOf(word: string, scheme?: string): URL | null {
  const [, name = "", port, rest = ""] = ADDRESS.exec(unwrapped(word)) ?? [];
  const isNumbers = NUMBERS.test(name);
  const isName = /\.\p{L}[\p{L}\d-]+$|^localhost$/iu.test(name);
  const isMachine = /^\p{L}[^.]*$/u.test(name) && Boolean(scheme || port);
  // A browser would read "192.168.1" as 192.168.0.1.
  if (!(isNumbers || isName || isMachine)) return null;
  const isAtHome = isNumbers || HOME_NAME.test(name);
  const usualScheme = (port ? port !== "443" : isAtHome) ? "http" : "https";
  const chosenPort = port ?? (isAtHome && !scheme ? USUAL_PORT : "");
  try {
    return new URL(`${scheme ?? usualScheme}://${name}:${chosenPort}${rest}`);
  } catch {
    return null;
  }
}

/** It may be a bare address, an invitation, or a whole message with one in it. */
export function hostAddress(typed: string, ownFolder: string): URL {
  const text = tidied(typed);
  const [, scheme, link] = WITH_SCHEME.exec(text) ?? [];
  const found = link ? [urlOf(link, scheme)] : text.split(/\s+/).map((word) => urlOf(word));
  const [url, another] = found.filter((each) => each !== null);
  if (!url) throw new Refusal(GAME_CODE.test(text) ? "only_a_code" : "no_address", "");
  if (another) throw new Refusal("several_addresses", "");
  const folder = url.host + url.pathname.replace(/\/?(index\.html)?$/, "/");
  if (folder === ownFolder.replace(/^\w+:\/\//, "")) throw new Refusal("own_address", "");
  return url;
}
