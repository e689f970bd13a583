import type { AtTable } from "../table";
import { say, type Texts } from "../text";
import { Button } from "./Button";

export function Undo({ table, view }: AtTable) {
  const type = view.companion.undo as keyof Texts["undo"] | null;
  if (!type || !table.takesPart) return null;
  return (
    <Button onClick={() => table.report({ type: "undo" })}>
      {say("undo.label", { what: say(`undo.${type}`) })}
    </Button>
  );
}
