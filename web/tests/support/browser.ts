/** As much of a browser as the page's logic touches. What is drawn is tested in a real one. */

import { beforeEach, vi } from "vitest";

const stored = new Map<string, string>();
const events = new EventTarget();

vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, value: string) => void stored.set(key, value),
  key: (at: number) => [...stored.keys()][at] ?? null,
  get length() {
    return stored.size;
  },
});
vi.stubGlobal("location", { hash: "" });
vi.stubGlobal("history", {
  replaceState(_state: null, _title: string, hash: string) {
    location.hash = hash;
  },
});
vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
vi.stubGlobal("dispatchEvent", events.dispatchEvent.bind(events));
vi.stubGlobal("scrollTo", () => {});
vi.stubGlobal("matchMedia", () => ({ matches: false }));
vi.stubGlobal("navigator", { languages: ["en-GB"] });
vi.stubGlobal("document", { documentElement: {}, hidden: false, addEventListener() {} });

beforeEach(() => {
  stored.clear();
  location.hash = "";
});
