import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Refusal } from "../api/http";
import type { Problem } from "../api/types";
import { explain } from "../i18n";

const SHOWN_FOR = 5000; // ms

const message = signal("");
let timer: number | undefined;

export function announce(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_FOR);
}

export function dismiss(): void {
  message.value = "";
}

export const complain = (problem: Problem) => announce(explain(problem));

/** Make a request, and say why if it is refused. Returns whether it went through. */
export async function attempt(request: () => Promise<unknown>): Promise<boolean> {
  dismiss();
  try {
    await request();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complain(error);
    return false;
  }
}

export function Toast() {
  const toast = useRef<HTMLDivElement>(null);
  // Shown afresh as a popover, as nothing else can appear over an open dialog.
  useLayoutEffect(() => {
    toast.current?.togglePopover?.(false);
    toast.current?.togglePopover?.(true);
  }, [message.value]);
  return (
    <div ref={toast} popover="manual" class="toast" role="alert">
      {message.value && <p>{message.value}</p>}
    </div>
  );
}
