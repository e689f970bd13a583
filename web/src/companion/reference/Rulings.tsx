import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { Button } from "../parts/Button";
import { sayRuling } from "../text";
import { casesFor } from "./cases";

function bringIntoView({ currentTarget: answer }: { currentTarget: HTMLDetailsElement }) {
  if (answer.open) answer.scrollIntoView({ block: "nearest" });
}

export function Rulings({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{sayRuling("open")}</Button>
      {open && (
        <Dialog title={sayRuling("open")} onClose={() => setOpen(false)}>
          <p class="muted">{sayRuling("pick")}</p>
          {casesFor(view).map(([name, lines]) => (
            <details key={name} class="real-case" name="case" onToggle={bringIntoView}>
              <summary>{sayRuling(`case.${name}`)}</summary>
              {lines.map(([mark, line]) => (
                <p key={line}>
                  <b class={`real-mark ${mark}`}>{sayRuling(`mark.${mark}`)}</b>{" "}
                  {sayRuling(`line.${line}`)}
                </p>
              ))}
            </details>
          ))}
        </Dialog>
      )}
    </>
  );
}
