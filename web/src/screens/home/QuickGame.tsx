import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { NewSeat } from "../../api/types";
import { t } from "../../i18n";
import { BOT_LEVELS, BOT_NAMES } from "../../room/bots";
import { startGame } from "../../room/create";
import { VARIANT } from "../../rules/tables";
import { attempt } from "../../ui/Toast";
import { draft } from "../setup/draft";

const [GENTLE_BOT] = BOT_LEVELS;

type Props = Pick<ComponentProps<"button">, "children" | "class" | "aria-describedby">;

/** The person keeps the name and the tremor that were last set up on this screen. */
function seats(): NewSeat[] {
  const person = draft.value.seats.find((seat) => !seat.bot);
  const name = person?.name.trim() || t("setup.player", { number: 1 });
  const rivals = BOT_NAMES.filter((each) => each.toLowerCase() !== name.toLowerCase()).slice(
    0,
    VARIANT.seats - 1,
  );
  return [
    { name, tremor: person?.tremor },
    ...rivals.map((each) => ({ name: each, bot: GENTLE_BOT })),
  ];
}

/** A button that starts a game against two bots, in this screen's last edition, with no questions. */
export function QuickGame(props: Props) {
  const [starting, setStarting] = useState(false);

  async function start() {
    setStarting(true);
    await attempt(() => startGame(seats(), { preset: draft.value.rules.preset }));
    setStarting(false);
  }

  return <button type="button" disabled={starting} onClick={start} {...props} />;
}
