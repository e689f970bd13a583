import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { NewSeat } from "../../api/types";
import { t } from "../../i18n";
import { BOT_NAMES } from "../../room/bots";
import { startGame } from "../../room/create";
import { VARIANT } from "../../rules/tables";
import { attempt } from "../../ui/Toast";
import { draft } from "../setup/draft";
import { knownPerson, nextLevel } from "./ladder";

type Props = Pick<ComponentProps<"button">, "children" | "class" | "aria-describedby">;

function seats(): NewSeat[] {
  const person = knownPerson();
  const name = person.name || t("setup.player", { number: 1 });
  const rivals = BOT_NAMES.filter((each) => each.toLowerCase() !== name.toLowerCase()).slice(
    0,
    VARIANT.seats - 1,
  );
  return [{ ...person, name }, ...rivals.map((each) => ({ name: each, bot: nextLevel() }))];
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
