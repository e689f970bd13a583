import { useState } from "preact/hooks";
import { Frame } from "../parts/Frame";
import { Dealing } from "./Dealing";
import { Names } from "./Names";

export function NewTable() {
  const [named, setNamed] = useState(false);
  return (
    <Frame>
      {named ? <Dealing onBack={() => setNamed(false)} /> : <Names onNext={() => setNamed(true)} />}
    </Frame>
  );
}
