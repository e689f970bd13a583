/** The ways to an evening's sheet, which is fetched when it is first opened. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { View } from "../api/types";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { gameOf } from "./game-of";
import type { AtEvening } from "./types";

const Sheet = lazy(async () => (await import("./Sheet")).Sheet);

/** Kept here, so that the sheet outlasts the notice or the menu that opened it. */
const isOpen = signal(false);

function open() {
  isOpen.value = true;
}

function close() {
  isOpen.value = false;
}

export function EveningButton({ label, ...props }: { label: string; class: string }) {
  return (
    <button type="button" onClick={open} {...props}>
      <Icon name="crown" />
      {label}
    </button>
  );
}

/** For the top bar. */
export function EveningTool({ view: { evening } }: { view: View }) {
  if (!evening) return null;
  const { number, games } = gameOf(evening);
  const short = `${number}/${games}`;
  return (
    <button
      type="button"
      class="tool"
      aria-label={`${short}, ${t("score.evening.standings")}`}
      onClick={open}
    >
      <Icon name="crown" />
      {short}
    </button>
  );
}

export function EveningDialog(props: Omit<AtEvening, "evening">) {
  const { evening, phase, code } = props.view;
  // The standings would give the result away before the bets are turned over.
  useLayoutEffect(() => close, [code, phase === "over"]);
  if (!evening || !isOpen.value) return null;
  return (
    <Dialog title={t("score.evening.title")} onClose={close}>
      <Sheet {...props} evening={evening} />
    </Dialog>
  );
}
