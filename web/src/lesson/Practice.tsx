import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { TableRules } from "../api/types";
import { defaultName } from "../companion/setup/draft";
import { fillSeats } from "../room/create";
import { keepTokens } from "../room/tokens";
import { go, links, unlessLeft } from "../route";
import { rulesFor } from "../rules/house-rules";
import { attempt } from "../ui/Toast";
import { say } from "./text";

/** Opens a companion's table for the short game. The set-up form keeps its own rules. */
export function PracticeButton({ practice, names }: { practice: TableRules; names: string[] }) {
  const [opening, setOpening] = useState(false);

  async function open() {
    const enter = unlessLeft(go);
    const { seats, rules, sides } = practice;
    const room = await api.createRoom(seats, rulesFor(seats, rules), { mode: "companion" });
    const players = sides.map((_, seat) => ({ name: names[seat]?.trim() || defaultName(seat) }));
    keepTokens(room.code, await fillSeats(room, players));
    enter(links.companionRoom(room.code));
  }

  async function start() {
    if (opening) return;
    setOpening(true);
    await attempt(open);
    setOpening(false);
  }

  return (
    <button type="button" class="button primary" aria-busy={opening} onClick={start}>
      {say("practise")}
    </button>
  );
}
