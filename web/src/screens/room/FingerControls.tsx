import type { Turn } from "../../api/types";
import type { Fingers } from "../../fingers/fingers";
import { type Grip, LOWEST_PRESS, TILTS } from "../../fingers/grip";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { Chip } from "../../ui/Chip";
import { Choice } from "../../ui/Choice";
import { Gauge } from "./Gauge";

export function FingerControls({
  room,
  fingers,
  turn,
  grip,
}: {
  room: Room;
  fingers: Fingers;
  turn: Turn;
  grip: Grip;
}) {
  const planning = fingers.stage.value === "planning";
  const locked = !fingers.steerable.value;
  const leanStep = planning ? "hand.bring_in" : "hand.let_go";

  function chooseColour(colour: Turn["colour"]) {
    if (!locked) fingers.chosenColour.value = colour;
  }

  return (
    <fieldset class="hand-controls" disabled={locked} aria-label={t("hand.controls")}>
      {grip.kind === "lean" && (
        <>
          <Gauge room={room} />
          <Slider
            label={t("hand.tilt")}
            unit="°"
            min={TILTS.lowest}
            max={TILTS.highest}
            value={grip.tilt}
            onInput={(tilt) => fingers.steer({ ...grip, tilt })}
          />
        </>
      )}
      {grip.kind === "convert" && (
        <Slider
          label={t("hand.height")}
          unit=" mm"
          min={LOWEST_PRESS}
          max={grip.highest}
          value={grip.height}
          onInput={(height) => fingers.steer({ ...grip, height })}
        />
      )}
      {grip.kind === "place" && turn.colours.length > 1 && (
        <Choice
          quiet
          legend={t("hand.face_up")}
          options={turn.colours}
          value={fingers.colour.value}
          label={(colour) => (
            <>
              <Chip colour={colour} />
              {t(`colour_title.${colour}`)}
            </>
          )}
          onChange={chooseColour}
        />
      )}
      <div class="buttons">
        <button
          type="button"
          class="button"
          aria-keyshortcuts="Escape"
          {...pressing(() => fingers.backOut())}
        >
          {t(planning ? "common.cancel" : "hand.lift_away")}
          <kbd aria-hidden>{t("hand.escape")}</kbd>
        </button>
        {grip.kind !== "convert" && (
          <button
            type="button"
            class="button primary"
            aria-keyshortcuts="Space"
            {...pressing(() => fingers.proceed())}
          >
            {t(grip.kind === "place" ? "hand.set_down" : leanStep)}
            <kbd aria-hidden>{t("hand.space")}</kbd>
          </button>
        )}
      </div>
    </fieldset>
  );
}

/** While one finger is still on the mat, a tap by another makes no click. */
function pressing(act: () => void) {
  return { onClick: act, onPointerUp: (event: PointerEvent) => event.isPrimary || act() };
}

interface SliderProps {
  label: string;
  unit: string;
  min: number;
  max: number;
  value: number;
  onInput(value: number): void;
}

function Slider({ label, unit, onInput, ...range }: SliderProps) {
  return (
    <label class="slider">
      <span class="caption">
        {label} <b>{`${Math.round(range.value)}${unit}`}</b>
      </span>
      <input
        type="range"
        {...range}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
