import { signal } from "@preact/signals";

type Route =
  | { screen: "home" | "setup" | "friends" | "companion" | "sandbox" }
  | { screen: "tutorial"; step: string }
  | { screen: "replay"; code: string }
  /** `brought` holds the tokens of a link that moves seats here from another device. */
  | { screen: "room"; code: string; brought: string[] };

export const links = {
  home: "#/",
  setup: "#/new",
  friends: "#/friends",
  companion: "#/real",
  calculator: "#/real/score",
  sandbox: "#/sandbox",
  tutorial: "#/learn",
  lesson: (step: string) => `#/learn/${step}`,
  room: (code: string) => `#/room/${code}`,
  replay: (code: string) => `#/replay/${code}`,
  companionRoom: (code: string) => `#/real/room/${code}`,
  move: (code: string, tokens: string[]) => `#/room/${code}/seats/${tokens.join(".")}`,
};

/** A code as people type it. */
export const cleanCode = (typed: string) => typed.toUpperCase().replace(/[^A-Z0-9]/g, "");

function read(): Route {
  const { hash } = location;
  if (hash.startsWith(links.companion)) return { screen: "companion" };
  const replayed = cleanCode(/^#\/replay\/([\w-]+)$/.exec(hash)?.[1] ?? "");
  if (replayed) return { screen: "replay", code: replayed };
  const [, typed, tokens] = /^#\/room\/([\w-]+)(?:\/seats\/(.*))?$/.exec(hash) ?? [];
  const code = cleanCode(typed ?? "");
  if (code) {
    // Tokens must not stay in the address bar, nor come back with the Back button.
    if (tokens !== undefined) history.replaceState(null, "", links.room(code));
    return { screen: "room", code, brought: tokens?.match(/[\w-]+/g) ?? [] };
  }
  const lesson = /^#\/learn(?:\/(\w*))?$/.exec(hash);
  if (lesson) return { screen: "tutorial", step: lesson[1] ?? "" };
  if (hash === links.sandbox) return { screen: "sandbox" };
  if (hash === links.friends) return { screen: "friends" };
  return { screen: hash === links.setup ? "setup" : "home" };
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
