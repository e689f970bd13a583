import type { View } from "../../api/types";
import type { Room } from "../../room/room";
import { EditionField } from "../../rules/EditionField";
import { editionOf, withVariant } from "../../rules/editions";
import { HouseRulesNotice } from "../../rules/HouseRulesNotice";
import { type ChosenRules, everyRule } from "../../rules/house-rules";
import { draft, revise } from "../setup/draft";

/** Someone who plays bots alone, as after "Play now", has nobody to agree the edition with. */
export const choosesEdition = (view: View) =>
  view.you.host &&
  view.seating_open &&
  !view.evening &&
  view.players.filter(({ bot }) => !bot).length === 1 &&
  editionOf(view.seats, view.rules) !== null;

/** The editions on the card of a bet. The choice is kept for the next game on this screen. */
export function OwnEdition({ room, view }: { room: Room; view: View }) {
  async function choose(chosen: ChosenRules) {
    if (await room.act(null, { type: "configure", rules: everyRule(view.seats, chosen) }))
      revise({ rules: withVariant(draft.value.rules, { preset: chosen.preset }) });
  }
  return (
    <>
      <EditionField quiet players={view.seats} rules={view.rules} onChange={choose} />
      <HouseRulesNotice table={view} withoutEdition />
    </>
  );
}
