import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { BOT_NAMES, startGame } from "../../room/create";
import { attempt } from "../../ui/Toast";

const GENTLE_BOT = "steady";

type Props = Pick<ComponentProps<"button">, "children" | "class" | "aria-describedby">;

/** A button that starts a game against two bots, with the usual rules and no questions. */
export function QuickGame(props: Props) {
  const [starting, setStarting] = useState(false);

  async function start() {
    setStarting(true);
    const bots = BOT_NAMES.slice(0, 2).map((name) => ({ name, bot: GENTLE_BOT }));
    await attempt(() => startGame([{ name: t("home.you") }, ...bots], {}));
    setStarting(false);
  }

  return <button type="button" disabled={starting} onClick={start} {...props} />;
}
