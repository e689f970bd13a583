/** The three ways out of the page: the device's share sheet, a file, and the clipboard. */

import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../ui/copy";
import { save } from "../ui/Download";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Toast";
import { say } from "./text";

/** Closing the sheet is no failure, and nor is a second tap while it is open. */
const HARMLESS = ["AbortError", "InvalidStateError"];

/** Sends the first of `data` that the device can share. With none, there is no button. */
export function SendButton(props: { label: string; data: ShareData[]; disabled?: boolean }) {
  const { label, data, disabled } = props;
  const shared = data.find((each) => navigator.canShare?.(each));
  if (!shared) return null;
  const send = () =>
    navigator.share(shared).catch(({ name }) => HARMLESS.includes(name) || announce(say("unsent")));
  return (
    <button type="button" class="button primary" disabled={disabled} onClick={send}>
      <Icon name="share" />
      {label}
    </button>
  );
}

export function SaveButton({ label, file }: { label: string; file: File | null }) {
  return (
    <button type="button" class="button" disabled={!file} onClick={() => file && save(file)}>
      <Icon name="download" />
      {label}
    </button>
  );
}

export function CopyField(props: { name: string; label: string; text: string; rows: number }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState<{ text: string; outcome: "copied" | "by_hand" }>();
  const outcome = tried?.text === props.text ? tried.outcome : null;
  async function copy() {
    if (!field.current) return;
    setTried({ text: props.text, outcome: (await copyFrom(field.current)) ? "copied" : "by_hand" });
  }
  return (
    <div class="share-copy">
      <textarea ref={field} readOnly rows={props.rows} aria-label={props.name} value={props.text} />
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {outcome === "copied" && <Icon name="check" />}
        {outcome ? say(outcome) : props.label}
      </button>
    </div>
  );
}
