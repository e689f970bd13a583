import { useEffect } from "preact/hooks";
import type { View } from "../../api/types";
import { t } from "../../i18n";
import { awaitedSeats } from "../../room/seats";
import { nameOf } from "../../room/words";
import { bell, warmUp } from "../../sound";

const TITLE = document.title;

/** Says in the tab's title, and with a bell, that the game is waiting for someone here. */
export function useTurnAlert(view: View | null): void {
  const seat = view ? awaitedSeats(view).find((each) => view.you.seats.includes(each)) : undefined;
  const isDue = seat !== undefined;
  const call = view && isDue ? t("play.your_turn", { name: nameOf(view, seat) }) : null;

  useEffect(() => {
    if (call) document.title = `● ${call} · ${TITLE}`;
    return () => {
      document.title = TITLE;
    };
  }, [call]);

  useEffect(() => {
    if (isDue) bell();
  }, [isDue]);

  useEffect(() => {
    addEventListener("click", warmUp);
    return () => removeEventListener("click", warmUp);
  }, []);
}
