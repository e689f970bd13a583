import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";

const HURRY = 10; // s

/** Only a display: the server ends the turn. `deadline` is in ms, by this device's clock. */
export function TurnClock({ deadline, length }: { deadline: number; length: number }) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 250);
    return () => clearInterval(timer);
  }, []);
  // The server adds the time that the last move takes to show.
  const left = Math.min(length, Math.max(0, Math.ceil((deadline - Date.now()) / 1000)));
  return (
    <span
      class={`clock ${left <= HURRY ? "hurry" : ""}`}
      role="timer"
      aria-live="off"
      aria-label={t("play.time_left")}
    >
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}
