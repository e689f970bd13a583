/** The page's side of the service worker: the copy kept for offline use, and newer versions. */

import { signal } from "@preact/signals";

/** There are no service workers over plain HTTP, nor in some private windows. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

export const offlineCopy = signal<"impossible" | "coming" | "failed" | "ready">(
  workers ? "coming" : "impossible",
);
/** A newer version that has been downloaded whole. */
export const newVersion = signal<ServiceWorker | null>(null);

export const cameFromOfflineCopy = Boolean(workers?.controller);

function follow(registration: ServiceWorkerRegistration): void {
  const { active, waiting, installing } = registration;
  const coming = [waiting, installing].filter((worker) => worker !== null);
  const isComing = coming.some((worker) => worker.state !== "redundant");
  offlineCopy.value = active ? "ready" : isComing ? "coming" : "failed";
  newVersion.value = active && waiting;
  registration.onupdatefound = () => follow(registration);
  for (const worker of coming) worker.onstatechange = () => follow(registration);
}

/** Makes the offline copy if there is none, and otherwise looks for a newer version. */
export async function refreshOfflineCopy(): Promise<void> {
  if (!workers) return;
  try {
    const registration = await workers.register("./sw.js");
    follow(registration);
    if (registration.active && navigator.onLine) await registration.update();
  } catch {
    if (offlineCopy.peek() !== "ready") offlineCopy.value = "failed";
  }
}

/** Reloads the page in the newer version. False if the site is open elsewhere, so it cannot. */
export function switchTo(version: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  const reload = () => version.state === "activated" && location.reload();
  version.addEventListener("statechange", reload);
  version.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: isAlone }) => {
      if (!isAlone) version.removeEventListener("statechange", reload);
      resolve(isAlone);
    };
  });
}
