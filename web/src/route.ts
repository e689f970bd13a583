import { signal } from "@preact/signals";
import type { View } from "./api/types";

/** The screens whose link is all there is to know. */
const PLAIN = [
  "more",
  "setup",
  "friends",
  "sandbox",
  "companion",
  "calculator",
  "paper",
  "device",
] as const;

type Route =
  | { screen: "home" | (typeof PLAIN)[number] }
  | { screen: "tutorial"; step: string }
  /** With a `code`, the lesson follows that table's rules. */
  | { screen: "teach"; step: string; code: string }
  /** `query` holds the rules, as `rules/rules-link.ts` writes them. */
  | { screen: "workshop"; query: string }
  /** With no `id`, the list of them. */
  | { screen: "puzzles"; id: string }
  | { screen: "turn"; packed: string }
  | { screen: "retry"; code: string; step: number }
  | { screen: "replay" | "review" | "companionRoom" | "spare"; code: string }
  /** `brought` holds the tokens of a link that moves seats here from another device. */
  | { screen: "room"; code: string; brought: string[] };

/** In a link, it stands for the id of the day's puzzle. */
export const TODAYS_PUZZLE = "today";

export const links = {
  home: "#/",
  more: "#/more",
  puzzles: "#/puzzles",
  puzzle: (id: string) => `#/puzzles/${id}`,
  setup: "#/new",
  friends: "#/friends",
  companion: "#/real",
  calculator: "#/real/score",
  paper: "#/real/print",
  sandbox: "#/sandbox",
  device: "#/device",
  tutorial: "#/learn",
  lesson: (step: string) => `#/learn/${step}`,
  teach: (step = "goal", code = "") => `#/teach/${step}${code && `/${code}`}`,
  workshop: (query = "") => `#/workshop${query && `?${query}`}`,
  turn: (packed: string) => `#/turn/${packed}`,
  room: (code: string) => `#/room/${code}`,
  replay: (code: string) => `#/replay/${code}`,
  review: (code: string) => `#/review/${code}`,
  retry: (code: string, step: number) => `#/retry/${code}/${step}`,
  companionRoom: (code: string) => `#/real/room/${code}`,
  spare: (code: string) => `#/watch/${code}`,
  move: (code: string, tokens: string[]) => `#/room/${code}/seats/${tokens.join(".")}`,
};

/** A code as people type it. */
const cleanCode = (typed: string) => typed.toUpperCase().replace(/[^A-Z0-9]/g, "");

/** What was typed or pasted to join a game: a code, an invitation, or a link that moves seats. */
export function typedRoom(typed: string): { code: string; brought: string[] } {
  const [, code = typed, tokens = ""] =
    /(?:room|replay|review|retry|watch)\/([\w-]+)(?:\/seats\/([\w.-]+))?/.exec(typed) ?? [];
  return { code: cleanCode(code), brought: tokens.match(/[\w-]+/g) ?? [] };
}

export const roomLink = (mode: View["mode"], code: string) =>
  mode === "companion" ? links.companionRoom(code) : links.room(code);

export function routeOf(hash: string): Route {
  const plain = PLAIN.find((screen) => links[screen] === hash);
  if (plain) return { screen: plain };
  const lesson = /^#\/learn(?:\/(\w*))?$/.exec(hash);
  if (lesson) return { screen: "tutorial", step: lesson[1] ?? "" };
  const teach = /^#\/teach(?:\/(\w*)(?:\/([\w-]*))?)?$/.exec(hash);
  if (teach) return { screen: "teach", step: teach[1] ?? "", code: cleanCode(teach[2] ?? "") };
  const workshop = /^#\/workshop\/?(?:\?(.*))?$/.exec(hash);
  if (workshop) return { screen: "workshop", query: workshop[1] ?? "" };
  const puzzle = /^#\/puzzles(?:\/(.*))?$/.exec(hash);
  if (puzzle) return { screen: "puzzles", id: puzzle[1] ?? "" };
  if (hash.startsWith("#/turn")) return { screen: "turn", packed: hash.slice("#/turn/".length) };
  const retry = /^#\/retry\/(\w+)\/(\d{1,9})$/.exec(hash);
  if (retry) return { screen: "retry", code: cleanCode(retry[1] ?? ""), step: Number(retry[2]) };
  const [, kind, typed = "", tokens] =
    /^#\/(room|replay|review|watch|real\/room)\/([\w-]+)(?:\/seats\/(.*))?$/.exec(hash) ?? [];
  const code = cleanCode(typed);
  if (!code) return { screen: hash.startsWith(links.companion) ? "companion" : "home" };
  if (kind === "room") return { screen: "room", code, brought: tokens?.match(/[\w-]+/g) ?? [] };
  if (kind === "watch") return { screen: "spare", code };
  return { screen: kind === "replay" || kind === "review" ? kind : "companionRoom", code };
}

function read(): Route {
  const here = routeOf(location.hash);
  // Tokens must not stay in the address bar, nor come back with the Back button.
  if (here.screen === "room" && location.hash.includes("/seats/"))
    history.replaceState(null, "", links.room(here.code));
  return here;
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
  scrollTo(0, 0);
});

export function go(link: string): void {
  location.hash = link;
}

/** Leaves nothing in the history that would send Back forward again. */
export function redirect(link: string): void {
  location.replace(link);
}

/** For a screen that keeps its state in the address: no step in the history, and no scrolling. */
export function amend(link: string): void {
  route.value = routeOf(link);
  history.replaceState(null, "", link);
}

/** The turn in a link that was pasted, whichever copy of the page it names, as a link to this one. */
export function typedTurn(typed: string): string | undefined {
  const packed = typed.split(links.turn(""))[1];
  return packed === undefined ? undefined : links.turn(packed);
}

/** For a move that follows a long wait. Whoever has gone elsewhere meanwhile is left in peace. */
export function unlessLeft(move: (link: string) => void): (link: string) => void {
  const from = route.peek();
  return (link) => {
    if (route.peek() === from) move(link);
  };
}
