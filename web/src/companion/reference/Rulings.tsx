import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { Button } from "../parts/Button";
import { say } from "../text";

const CaseList = lazy(async () => (await import("./CaseList")).CaseList);

export function Rulings({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{say("play.rulings")}</Button>
      {open && (
        <Dialog title={say("play.rulings")} onClose={() => setOpen(false)}>
          <CaseList view={view} />
        </Dialog>
      )}
    </>
  );
}
