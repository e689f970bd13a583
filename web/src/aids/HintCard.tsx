import type { Suggestion, Turn, View } from "../api/types";
import type { Fingers } from "../fingers/fingers";
import { hintedGrip } from "../fingers/hinted";
import { percent } from "../i18n";
import type { Room } from "../room/room";
import { overlaysOf } from "./overlays";
import { say } from "./text";
import { whatToDo, why } from "./words";

interface Props {
  room: Room;
  view: View;
  turn: Turn;
  fingers: Fingers;
  /** The move on show, among those of the advice. */
  hint: Suggestion;
}

export function HintCard({ room, view, turn, fingers, hint }: Props) {
  const overlays = overlaysOf(room);
  const moves = overlays.advice.value?.moves ?? [];

  /** A pass is only pointed to, in the list that says what it costs. */
  function takeUp() {
    const grip = hintedGrip(view, hint);
    if (grip) {
      fingers.chosenColour.value = hint.colour;
      fingers.takeAdvice(grip);
    } else if (hint.action.type === "lift") void room.act(turn.seat, hint.action);
    else {
      overlays.dropHint(); // On a phone, it stands in the place of that list.
      fingers.listsMoves.value = true;
    }
  }

  return (
    <div class="aids-hint">
      <fieldset class="aids-moves">
        <legend>{say("hint.chance")}</legend>
        {moves.map((move, at) => (
          <button
            key={at}
            type="button"
            aria-pressed={move === hint}
            data-repeats
            onClick={() => overlays.pick(at)}
          >
            {say(`hint.name.${move.kind}`)} <b>{percent(move.chance)}</b>
          </button>
        ))}
      </fieldset>
      <p>
        {whatToDo(hint)} <small>{why(hint.reason)}</small>
      </p>
      <button type="button" class="button small" onClick={takeUp}>
        {say(hint.kind === "pass" ? "hint.to_pass" : "hint.take")}
      </button>
    </div>
  );
}
