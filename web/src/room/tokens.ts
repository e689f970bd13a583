import { load, save } from "../storage";

const ROOMS_KEPT = 20;

interface Held {
  code: string;
  tokens: string[];
}

/** The rooms this browser plays in, the latest first. */
const held = () => load<Held[]>("rooms", []);

export function tokensFor(code: string): string[] {
  return held().find((room) => room.code === code)?.tokens ?? [];
}

export function keepTokens(code: string, tokens: string[]): void {
  const others = held().filter((room) => room.code !== code);
  save("rooms", [{ code, tokens }, ...others].slice(0, ROOMS_KEPT));
}

export function latestRoom(): string | undefined {
  return held()[0]?.code;
}
