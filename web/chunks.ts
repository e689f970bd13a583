/** Which file each module goes in. Left to itself, Rollup makes a game fetch some 70 small ones. */

import { resolve } from "node:path";
import { normalizePath, type Rollup } from "vite";

type Graph = Parameters<Rollup.GetManualChunk>[1];

/** These modules and all that they import, other than on demand. */
function neededBy(modules: string[], { getModuleInfo }: Graph): Set<string> {
  const needed = new Set(modules);
  for (const module of needed)
    for (const imported of getModuleInfo(module)?.importedIds ?? []) needed.add(imported);
  return needed;
}

/** A module goes with the first of these that needs it, so a real set's game fetches no 3D code. */
function filesOfScreens(graph: Graph): Map<string, string> {
  const screen = (path: string) => neededBy([normalizePath(resolve("src", path))], graph);
  const entries = [...graph.getModuleIds()].filter((id) => graph.getModuleInfo(id)?.isEntry);
  const index = neededBy(entries, graph);
  const companion = screen("companion/index.ts");
  const room = screen("screens/room/RoomScreen.tsx");
  const table = screen("screens/room/Table.tsx");
  const shared = [...companion].filter((module) => room.has(module) || table.has(module));

  const files = new Map<string, string>();
  for (const [file, modules] of Object.entries({ index, shared, companion, room, table }))
    for (const module of modules) if (!files.has(module)) files.set(module, file);
  return files;
}

/** One file for each language, of the texts that are fetched on demand. */
function fileOfTexts(module: string, { getModuleInfo }: Graph): string | undefined {
  const language = /\/locales\/([^/]+)\//.exec(module)?.[1];
  const onDemand = getModuleInfo(module)?.importers.length === 0;
  return language && onDemand ? `texts-${language}` : undefined;
}

export function chunks(): Rollup.OutputOptions {
  let files: ReturnType<typeof filesOfScreens> | undefined;
  return {
    onlyExplicitManualChunks: true,
    manualChunks(module, graph) {
      files ??= filesOfScreens(graph);
      return fileOfTexts(module, graph) ?? files.get(module);
    },
  };
}
