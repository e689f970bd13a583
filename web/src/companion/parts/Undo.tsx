import { nameOf } from "../../room/words";
import type { AtTable } from "../table";
import { say, type Texts } from "../text";
import { Button } from "./Button";

export function Undo({ table, view }: AtTable) {
  const { report } = view.companion;
  if (!report || !table.takesPart) return null;
  const type = report.type as keyof Texts["undo"];
  const what = say(`undo.${type}`, { name: nameOf(view, report.seat) });
  return (
    <span class="real-contents" data-any-phone>
      <Button onClick={() => table.report({ type: "undo" })}>{say("undo.label", { what })}</Button>
    </span>
  );
}
