import { signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";
import { Refusal } from "../api/transport";
import type { Problem } from "../api/types";
import { explain } from "../i18n";

const SHOWN_FOR = 5000; // ms

const message = signal("");
const dialogs = signal<string[]>([]);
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

/**
 * The page has one, and each dialog its own, as a modal dialog hides all else from eyes and from
 * screen readers alike. Only the topmost speaks.
 */
export function Toast({ inDialog = false }: { inDialog?: boolean }) {
  const id = useId();
  useLayoutEffect(() => {
    if (!inDialog) return;
    dialogs.value = [...dialogs.peek(), id];
    return () => {
      dialogs.value = dialogs.peek().filter((other) => other !== id);
    };
  }, []);
  if ((dialogs.value.at(-1) ?? id) !== id) return null;
  return (
    <div class="toast" role="alert">
      {message.value && <p>{message.value}</p>}
    </div>
  );
}
