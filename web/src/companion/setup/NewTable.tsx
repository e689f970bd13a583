import { useState } from "preact/hooks";
import type { Refusal } from "../../api/transport";
import { stepInHistory, useBackButton } from "../back-button";
import { Frame } from "../parts/Frame";
import { Dealing } from "./Dealing";
import { draft, plannedTable } from "./draft";
import { Names } from "./Names";

export function NewTable() {
  const [step, setStep] = useState(stepInHistory);
  const [refusal, setRefusal] = useState<Refusal>();
  useBackButton(step, setStep);

  function goTo(to: number, because?: Refusal) {
    setRefusal(because);
    setStep(to);
  }

  return (
    <Frame planned={plannedTable(draft.value)}>
      {step > 0 ? (
        <Dealing onBack={(because) => goTo(0, because)} />
      ) : (
        <Names refusal={refusal} onNext={() => goTo(1)} />
      )}
    </Frame>
  );
}
