import { clamp } from "../../fingers/geometry";
import type { Gauge as Reading } from "../../fingers/handling";
import { t } from "../../i18n";
import type { Room } from "../../room/room";

/** From 0, far from the support, to 1. The scale is a diameter long, with the band in its middle. */
function marksOf({ band, reach }: Reading, diameter: number) {
  if (!band) return null;
  const [nearest, farthest] = band;
  const share = (at: number) => clamp(0.5 + ((nearest + farthest) / 2 - at) / diameter, 0, 1);
  return { level: share(reach), from: share(farthest), to: share(nearest) };
}

/** The server's word on what the held disc would do, if it were let go now. */
export function Gauge({ room, diameter }: { room: Room; diameter: number }) {
  const gauge = room.feel.value?.gauge;
  const marks = gauge && marksOf(gauge, diameter);
  const words = gauge ? t(`hand.reading.${gauge.reading}`) : "";
  return (
    <div class="gauge" data-reading={gauge?.reading}>
      <span class="caption">
        {t("hand.cushion")} <b aria-live="polite">{words}</b>
      </span>
      <meter
        class="unseen"
        aria-label={t("hand.cushion")}
        value={marks?.level ?? 0}
        low={marks?.from}
        high={marks?.to}
      />
      <span
        class={`gauge-track ${marks ? "" : "blank"}`}
        style={marks ? { "--level": marks.level, "--from": marks.from, "--to": marks.to } : {}}
      />
    </div>
  );
}
