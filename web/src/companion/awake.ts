import { useEffect, useState } from "preact/hooks";

/** Keeps the screen on. False if the browser will not, as over plain HTTP or on a low battery. */
export function useAwake(): boolean {
  const [allowed, setAllowed] = useState("wakeLock" in navigator);
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of the lock each time the page is hidden.
    async function hold() {
      if (document.hidden || !("wakeLock" in navigator)) return;
      lock = navigator.wakeLock.request("screen").catch(() => null);
      setAllowed((await lock) !== null);
    }
    void hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
  return allowed;
}
