import { useState } from "preact/hooks";
import { stepInHistory, useBackButton } from "../back-button";
import { Frame } from "../parts/Frame";
import { Dealing } from "./Dealing";
import { Names } from "./Names";

export function NewTable() {
  const [step, goTo] = useState(stepInHistory);
  useBackButton(step, goTo);
  return (
    <Frame>
      {step > 0 ? <Dealing onBack={() => goTo(0)} /> : <Names onNext={() => goTo(1)} />}
    </Frame>
  );
}
