import { FLOATS, FULL_SCALE, readCushion } from "../../fingers/cushion";
import { clamp } from "../../fingers/geometry";
import { t } from "../../i18n";
import type { Room } from "../../room/room";

const share = (cushion: number) => clamp(cushion / FULL_SCALE, 0, 1);

/** The cushion under the held disc, which real fingers would feel. */
export function Gauge({ room }: { room: Room }) {
  const feel = room.feel.value;
  const cushion = feel?.cushion ?? 0;
  const reading = readCushion(cushion);
  const marks = {
    "--level": share(cushion),
    "--from": share(FLOATS.from),
    "--to": share(FLOATS.to),
  };
  return (
    <div class={`gauge ${reading}`}>
      <span class="caption">
        {t("hand.cushion")} <b aria-live="polite">{feel && t(`hand.reading.${reading}`)}</b>
      </span>
      <meter class="unseen" aria-label={t("hand.cushion")} max={FULL_SCALE} value={cushion} />
      <span class="gauge-track" style={marks} />
    </div>
  );
}
