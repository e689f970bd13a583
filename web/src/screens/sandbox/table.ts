import * as v from "valibot";
import type { components } from "../../api/schema";
import { Refusal } from "../../api/transport";
import { addTexts } from "../../i18n";
import type english from "../../locales/en/sandbox.json";
import { load, save } from "../../storage";
import { SoloTable } from "../solo/table";

export type SandboxState = components["schemas"]["SandboxState"];
export type Holding = SandboxState["holding"];
export type SandboxTable = SoloTable<SandboxState>;

export const say = addTexts<typeof english>(
  "sandbox",
  import.meta.glob("../../locales/*/sandbox.json", { eager: true, import: "default" }),
);

export const isBadScene = (error: unknown): error is Refusal =>
  error instanceof Refusal && error.code.startsWith("bad_scene");

/** The server saves no sandbox, so this browser keeps the mat and lays it out again. */
export function newSandbox(): SandboxTable {
  const table: SandboxTable = new SoloTable("sandboxes", restore);
  table.state.subscribe((state) => state && save("sandbox", state.scene));
  return table;
}

async function restore(table: SandboxTable): Promise<void> {
  // The server checks a scene, as it does one from a file.
  const scene = load("sandbox", v.nullable(v.looseObject({})), null);
  if (!scene) return;
  await table.send("PUT", "/scene?undoable=false", scene).catch((error) => {
    if (!isBadScene(error)) throw error;
  });
}
