import { Refusal } from "../../api/http";
import type { components } from "../../api/schema";
import { addTexts } from "../../i18n";
import english from "../../locales/en/sandbox.json";
import french from "../../locales/fr/sandbox.json";
import { load, save } from "../../storage";
import { SoloTable } from "../solo/table";

export type SandboxState = components["schemas"]["SandboxState"];
export type Holding = SandboxState["holding"];
export type Bench = SoloTable<SandboxState>;

export const say = addTexts("sandbox", english, french);

export const isBadScene = (error: unknown): error is Refusal =>
  error instanceof Refusal && error.code.startsWith("bad_scene");

/** The server saves no sandbox, so this browser keeps the mat and lays it out again. */
export function newBench(): Bench {
  const bench: Bench = new SoloTable("sandboxes", restore);
  bench.state.subscribe((state) => state && save("sandbox", state.scene));
  return bench;
}

async function restore(bench: Bench): Promise<void> {
  const scene = load<SandboxState["scene"] | null>("sandbox", null);
  if (!scene) return;
  await bench.send("PUT", "/scene", scene).catch((error) => {
    if (!isBadScene(error)) throw error;
  });
}
