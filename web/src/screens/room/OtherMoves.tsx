import type { Turn, View } from "../../api/types";
import type { Fingers } from "../../fingers/fingers";
import { type OtherMove, otherMovesFor } from "../../fingers/other-moves";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { Dialog } from "../../ui/Dialog";

interface Props {
  room: Room;
  fingers: Fingers;
  view: View;
  /** False where there is nobody to pass the turn to. */
  passes?: boolean;
}

function aboutPassing(view: View, { lifted }: Turn): string {
  const ends = t(lifted ? "moves.pass.lifted" : "moves.pass.about", { size: lifted });
  return view.rules.passing === "costly" ? `${ends} ${t("moves.pass.costly")}` : ends;
}

/** One quiet button for all that is rarer than a lean, and the list that it opens. */
export function OtherMoves({ room, fingers, view, passes = true }: Props) {
  const turn = room.ownTurn.value;
  if (!turn || fingers.grip.value) return null;
  const [moves, mayPass] = [otherMovesFor(view, turn), passes && turn.may_pass];
  if (moves.length === 0 && !mayPass) return null;
  const isChosen = fingers.otherMove.value !== null;

  function choose(move: OtherMove | null) {
    fingers.listsMoves.value = false;
    fingers.otherMove.value = move;
  }

  function pass({ seat }: Turn) {
    choose(null);
    void room.act(seat, { type: "pass" });
  }

  function toggle() {
    if (isChosen) choose(null);
    else fingers.listsMoves.value = true;
  }

  return (
    <>
      <button
        type="button"
        class="button small other-moves"
        aria-keyshortcuts={isChosen ? "Escape" : "M"}
        onClick={toggle}
      >
        {t(isChosen ? "common.cancel" : "moves.title")}
      </button>
      {fingers.listsMoves.value && (
        <Dialog title={t("moves.title")} onClose={() => choose(null)}>
          <ul class="move-list">
            {moves.map((move) => (
              <Move
                key={move}
                name={move}
                label={t(
                  move === "drop" && turn.lifted ? "moves.drop.tower" : `moves.${move}.label`,
                )}
                about={t(`moves.${move}.about`)}
                onPick={() => choose(move)}
              />
            ))}
            {mayPass && (
              <Move
                name="pass"
                label={t("moves.pass.label")}
                about={aboutPassing(view, turn)}
                onPick={() => pass(turn)}
              />
            )}
          </ul>
        </Dialog>
      )}
    </>
  );
}

function Move(props: { name: string; label: string; about: string; onPick(): void }) {
  const id = `about-${props.name}`;
  return (
    <li>
      <button type="button" class="button" aria-describedby={id} onClick={props.onPick}>
        {props.label}
      </button>
      <p id={id}>{props.about}</p>
    </li>
  );
}
