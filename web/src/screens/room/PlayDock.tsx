import type { Turn, View } from "../../api/types";
import type { Fingers } from "../../fingers/fingers";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { nameOf } from "../../room/words";
import { Chip } from "../../ui/Chip";
import { DockWords, promptOf } from "./DockWords";
import { FingerControls } from "./FingerControls";
import { hintFor } from "./hint";
import { OtherMoves } from "./OtherMoves";
import { TurnClock } from "./TurnClock";

const NAME_HERE = "\0";

export function PlayDock({
  room,
  fingers,
  view,
  turn,
}: {
  room: Room;
  fingers: Fingers;
  view: View;
  turn: Turn;
}) {
  const grip = fingers.grip.value;
  const deadline = room.deadlineOf(view);
  const title = t("play.turn", { name: NAME_HERE, colour: t(`colour.${turn.colour}`) });
  const [before, after] = title.split(NAME_HERE);
  return (
    <section class={`dock ${room.ownTurn.value ? "yours" : ""}`} data-grip={grip?.kind}>
      <DockWords prompt={promptOf(room, fingers)}>
        <h1>
          <Chip colour={turn.colour} />
          <span class="whose-turn">
            {before}
            <bdi>{nameOf(view, turn.seat)}</bdi>
            {after}
          </span>
          <small class="tries">{t("play.tries", { count: turn.tries_left })}</small>
          {deadline !== null && <TurnClock deadline={deadline} length={view.clock} />}
        </h1>
        <p class="hint">{hintFor(room, fingers, view, turn)}</p>
      </DockWords>
      <OtherMoves room={room} fingers={fingers} view={view} />
      {grip && <FingerControls room={room} fingers={fingers} turn={turn} grip={grip} />}
    </section>
  );
}
