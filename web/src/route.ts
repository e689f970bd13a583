import { signal } from "@preact/signals";

type Route = { screen: "home" } | { screen: "setup" } | { screen: "room"; code: string };

export const links = { home: "#/", setup: "#/new", room: (code: string) => `#/room/${code}` };

function read(): Route {
  const code = /^#\/room\/([\w-]+)$/.exec(location.hash)?.[1];
  if (code) return { screen: "room", code: code.toUpperCase() };
  return { screen: location.hash === links.setup ? "setup" : "home" };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
  scrollTo(0, 0);
});

export function go(link: string): void {
  location.hash = link;
}
