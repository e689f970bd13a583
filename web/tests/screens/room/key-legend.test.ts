import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import type { Fingers } from "../../../src/fingers/fingers";
import type { Room } from "../../../src/room/room";
import { keysFor } from "../../../src/screens/room/KeyLegend";
import type { Cursor } from "../../../src/table/cursor";

interface Moment {
  duty?: string;
  kind?: string;
  stage?: string;
  carried?: boolean;
}

function legendAt({ duty, kind, stage = "planning", carried }: Moment) {
  const room = { ownTurn: signal(duty && { duty }) };
  const fingers = {
    grip: signal(kind && { kind }),
    stage: signal(stage),
    steerable: signal(stage !== "done"),
    otherMove: signal(null),
  };
  const cursor = { carried: signal(carried), targets: signal([{}]) };
  return Object.fromEntries(
    keysFor(room as unknown as Room, fingers as unknown as Fingers, cursor as unknown as Cursor),
  );
}

test.each<[Moment, string | undefined, string | undefined]>([
  [{}, "pick_up", undefined],
  [{ carried: true }, "set_down", "put_back"],
  [{ duty: "lift" }, "lift", undefined],
  [{ duty: "lean", kind: "lean" }, "bring_in", "cancel"],
  [{ duty: "lean", kind: "lean", stage: "holding" }, "let_go", "lift_away"],
  [{ duty: "lean", kind: "convert", stage: "holding" }, undefined, "lift_away"],
  [{ duty: "lean", kind: "drop" }, "drop", "cancel"],
  [{ duty: "lay_base", kind: "place" }, "set_down", "cancel"],
  [{ duty: "lean", kind: "lean", stage: "done" }, undefined, undefined],
])("at %j, Space is %s and Escape is %s", (moment, space, back) => {
  const legend = legendAt(moment);
  expect([legend.space, legend.escape]).toEqual([space, back]);
});
