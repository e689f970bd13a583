import type { View } from "../../api/types";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { isPlayedByBot } from "../../room/seats";
import { nameOf } from "../../room/words";
import { HouseRulesNotice } from "../../rules/HouseRulesNotice";
import { COLOURS } from "../../rules/tables";
import { Chip } from "../../ui/Chip";
import { DockWords } from "./DockWords";

export function BasesDock({ room, view }: { room: Room; view: View }) {
  const choosers = room.seatsThatMay("choose_colour");
  const chooser = choosers.find((seat) => seat === view.drawn) ?? choosers[0];
  if (chooser !== undefined) return <ColourChoice room={room} view={view} seat={chooser} />;

  const approvers = room.seatsThatMay("approve");
  const [arranger = null] = room.seatsThatMay("move_base");
  const colour = view.players[arranger ?? -1]?.colour;
  const waitsForOthers = view.players.some(
    (player, seat) =>
      !isPlayedByBot(player) &&
      !player.approved &&
      !approvers.includes(seat) &&
      (view.variant || player.colour !== colour),
  );

  async function approve() {
    // In the base game one player answers for the side.
    for (const seat of view.variant ? approvers : approvers.slice(0, 1)) {
      if (!(await room.act(seat, { type: "approve" }))) return;
    }
  }

  return (
    <section class="dock">
      <DockWords prompt={approvers.length > 0 ? `bases ${colour}` : null}>
        <h1>
          {colour && <Chip colour={colour} />}
          {colour ? t(`bases.lays.${colour}`, { name: nameOf(view, arranger) }) : t("bases.title")}
        </h1>
        <p class="hint">
          {t(approvers.length > 0 ? "bases.hint" : "bases.waiting")}{" "}
          {view.odd_base && t(`bases.odd.${view.odd_base}`)}
        </p>
        {/* The variant has shown them with the bets. */}
        {!view.variant && <HouseRulesNotice table={view} />}
      </DockWords>
      <div class="buttons">
        {view.you.host && waitsForOthers && (
          <button type="button" class="button" onClick={() => room.act(null, { type: "start" })}>
            {t("bases.start")}
          </button>
        )}
        {approvers.length > 0 && (
          <button type="button" class="button primary" onClick={approve}>
            {t(view.variant && approvers.length > 1 ? "bases.approve_all" : "bases.approve")}
          </button>
        )}
      </div>
    </section>
  );
}

function ColourChoice({ room, view, seat }: { room: Room; view: View; seat: number }) {
  return (
    <section class="dock">
      <DockWords prompt="colour">
        <h1>{t("bases.choose", { name: nameOf(view, seat) })}</h1>
        <p class="hint">{t("bases.choose_hint")}</p>
        <HouseRulesNotice table={view} />
      </DockWords>
      <div class="buttons">
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            class="button"
            onClick={() => room.act(seat, { type: "choose_colour", colour })}
          >
            <Chip colour={colour} />
            {t(`colour_title.${colour}`)}
          </button>
        ))}
      </div>
    </section>
  );
}
