/** What the browser may grant the site: storage that it will not clear, and a home screen icon. */

import { signal } from "@preact/signals";

export const isPersistent = signal(false);

/** `navigator.storage` is missing over plain HTTP. */
export async function askForPersistence(): Promise<boolean> {
  isPersistent.value = Boolean(await navigator.storage?.persist().catch(() => false));
  return isPersistent.value;
}

/** Only Chromium's browsers let a page offer to install itself. */
export const installation = signal<{ prompt(): Promise<unknown> } | null>(null);

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

export function watchDevice(): void {
  navigator.storage?.persisted().then(
    (granted) => (isPersistent.value = granted),
    () => {},
  );
  addEventListener("beforeinstallprompt", (event) => {
    installation.value = event as Event & typeof installation.value;
  });
}

/** An offer can be taken up once. */
export async function install(): Promise<void> {
  const offer = installation.value;
  installation.value = null;
  await offer?.prompt();
}
