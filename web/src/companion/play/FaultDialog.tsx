import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Button } from "../parts/Button";
import { Offline } from "../parts/Offline";
import type { AtTable } from "../table";
import { say } from "../text";
import type { Fault } from "../types";
import { type Details, FAULTS, nextQuestion } from "./answers";
import { FaultForm } from "./FaultForm";

export function FaultDialog({ table, view, onClose }: AtTable & { onClose(): void }) {
  const { mat } = view.companion;
  const [fault, setFault] = useState<Fault | null>(null);
  const [told, setTold] = useState<Details | null>(null);
  const [inFull, setInFull] = useState(false);
  const question = fault && !inFull ? nextQuestion(fault, mat, told) : null;
  const title = question?.ask ?? say("fault.title");

  // The button that was pressed has gone with the question before.
  const answers = useRef<HTMLFieldSetElement>(null);
  useEffect(() => answers.current?.focus(), [title, inFull]);

  function answer(kind: Fault, details: Details) {
    if (nextQuestion(kind, mat, details)) setTold(details);
    else void table.report({ type: "fault", faults: [kind], ...details });
  }

  function back() {
    if (inFull) setInFull(false);
    else if (told) setTold(null);
    else setFault(null);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <fieldset ref={answers} class="real-stack real-answers" aria-label={title} tabIndex={-1}>
        {inFull && <FaultForm table={table} mat={mat} first={fault} />}
        {!inFull &&
          !fault &&
          FAULTS.map((kind) => (
            <Button key={kind} onClick={() => setFault(kind)}>
              {say(`fault.kind.${kind}`)}
            </Button>
          ))}
        {fault &&
          question?.answers.map(([label, details]) => (
            <Button key={label} onClick={() => answer(fault, details)}>
              {label}
            </Button>
          ))}
        {!inFull && (
          <Button look="plain" onClick={() => setInFull(true)}>
            {say("fault.several")}
          </Button>
        )}
        {(inFull || fault) && (
          <Button look="plain" onClick={back}>
            {say("back")}
          </Button>
        )}
      </fieldset>
      <Offline table={table} />
    </Dialog>
  );
}
