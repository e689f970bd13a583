import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Toast } from "../../ui/Toast";
import { Button } from "../parts/Button";
import { say } from "../text";
import type { Fault, FaultReport, Mat } from "../types";
import { FAULTS, questionAfter } from "./answers";
import { FaultForm } from "./FaultForm";

interface Props {
  mat: Mat;
  onReport(report: FaultReport): void;
  onClose(): void;
}

export function FaultDialog({ mat, onReport, onClose }: Props) {
  const [fault, setFault] = useState<Fault | null>(null);
  const [inFull, setInFull] = useState(false);
  const question = fault && !inFull ? questionAfter(fault, mat) : null;

  function back() {
    if (inFull) setInFull(false);
    else setFault(null);
  }

  return (
    <Dialog title={question?.ask ?? say("fault.title")} onClose={onClose}>
      <div class="real-stack real-answers">
        {inFull && <FaultForm mat={mat} first={fault} onReport={onReport} />}
        {!inFull &&
          !fault &&
          FAULTS.map((kind) => (
            <Button key={kind} onClick={() => setFault(kind)}>
              {say(`fault.kind.${kind}`)}
            </Button>
          ))}
        {fault &&
          question?.answers.map(([label, details]) => (
            <Button key={label} onClick={() => onReport({ faults: [fault], ...details })}>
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
      </div>
      {/* A modal dialog covers the page's own. */}
      <Toast />
    </Dialog>
  );
}
