import { useState } from "preact/hooks";
import type { CorrectionProps } from "../../evening/types";
import { listOf } from "../../i18n";
import { onePerSide, seatsBySide, tableOf } from "../../rules/tables";
import { Dialog } from "../../ui/Dialog";
import { Button } from "../parts/Button";
import { say } from "../text";
import { CountForm } from "./CountForm";
import { type Counts, countOf, rememberSet } from "./counts";

/** A button that opens a finished game's count again. */
export function Correction({ room, game, label }: CorrectionProps) {
  const [counts, setCounts] = useState<Counts | null>(null);
  const { players, towers } = game.result;
  const table = tableOf(players.length, game);
  const sides = onePerSide(table, players);

  const open = () =>
    setCounts({
      white: String(towers.white),
      black: String(towers.black),
      discs: String(game.rules.discs),
      hands: sides.map(({ hand, eliminated }) => (eliminated ? "" : String(hand))),
      out: sides.map(({ eliminated }) => eliminated),
    });

  async function send(typed: Counts) {
    await room.correctCount({ type: "correct_count", ...countOf(typed, table), game: game.number });
    rememberSet(typed, table);
    setCounts(null);
  }

  return (
    <>
      <Button look="plain" onClick={open}>
        {label}
      </Button>
      {counts && (
        <Dialog title={label} onClose={() => setCounts(null)}>
          <div class="real-form">
            <p class="muted">{say("correct.text")}</p>
            <CountForm
              table={table}
              names={seatsBySide(table).map((seats) =>
                listOf(seats.map((seat) => players[seat]?.name ?? "")),
              )}
              counts={counts}
              send={say("correct.send")}
              onChange={setCounts}
              onSend={() => send(counts)}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
