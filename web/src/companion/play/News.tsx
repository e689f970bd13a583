import { t } from "../../i18n";
import { describeEvent, nameOf } from "../../room/words";
import { RedDisc } from "../opening/pictures";
import { say } from "../text";
import type { TableView } from "../types";

/** The latest report, on every phone, so that nobody tells the same turn again. */
export function News({ view }: { view: TableView }) {
  const { report } = view.companion;
  const face = view.variant && report?.type === "place_red" && view.red_face;
  return (
    <div role="status">
      <p key={report?.index} class="real-news">
        {face && <RedDisc face={face} />}
        {face
          ? say("red.placed", { face: t(face === "+" ? "events.plus" : "events.minus") })
          : describeReport(view)}
      </p>
      {view.last_round && <p class="real-news">{t("events.last_round")}</p>}
    </div>
  );
}

function describeReport(view: TableView): string {
  const { last, companion } = view;
  const name = nameOf(view, companion.report?.seat ?? null);
  if (companion.report?.type === "next") return say("told.next", { name });
  if (!last) return "";
  const { verdict, eliminated } = last;
  if (verdict === "leaned" || verdict === "laid" || verdict === "captured")
    return say(`told.${verdict}`, { name });
  const isPutOut = view.variant && eliminated && verdict === "fault";
  const told = isPutOut ? say("play.after_red", { name }) : describeEvent(view, last);
  return eliminated && view.colours_stuck ? `${told} ${t("events.colours_stuck")}` : told;
}
