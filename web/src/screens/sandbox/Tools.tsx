import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { t } from "../../i18n";
import { COLOURS } from "../../rules/tables";
import { Chip } from "../../ui/Chip";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { attempt } from "../../ui/Toast";
import { MatTools } from "./MatTools";
import { type Holding, type SandboxState, type SandboxTable, say } from "./table";

const DUTIES = ["lean", "lay_base", "set_down", "lift"] as const;
const SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

/** What the hand holds next, and undo. On a small screen the rest waits in a dialog. */
export function Tools({
  table,
  view,
  state,
}: {
  table: SandboxTable;
  view: View;
  state: SandboxState;
}) {
  const [showsMore, setShowsMore] = useState(false);
  const { holding } = state;
  const hold = (change: Partial<Holding>) =>
    attempt(() => table.send("PUT", "/hand", { ...holding, ...change }));
  const canCapture = holding.duty === "lift" || view.board.some(({ kind }) => kind === "group");
  const close = () => setShowsMore(false);

  return (
    <section class="solo-panel tools" aria-label={say("tools")}>
      <h1>{say("title")}</h1>
      <Choice
        legend={say("move")}
        options={DUTIES.filter((duty) => duty !== "lift" || canCapture)}
        value={holding.duty}
        label={(duty) => say(`duty.${duty}`)}
        onChange={(duty) => hold({ duty })}
      />
      <div class="held">
        <Choice
          quiet
          legend={say("colour")}
          options={COLOURS}
          value={holding.colour}
          label={(colour) => (
            <>
              <Chip colour={colour} />
              {t(`colour_title.${colour}`)}
            </>
          )}
          onChange={(colour) => hold({ colour })}
        />
        {holding.duty === "set_down" && (
          <select
            aria-label={say("size")}
            value={holding.size}
            onChange={(event) => hold({ size: Number(event.currentTarget.value) })}
          >
            {SIZES.map((size) => (
              <option key={size} value={size}>
                × {size}
              </option>
            ))}
          </select>
        )}
      </div>
      <button
        type="button"
        class="button small undo"
        title={say("undo")}
        disabled={!state.can_undo}
        data-repeats
        onClick={() => attempt(() => table.send("POST", "/undo"))}
      >
        <Icon name="undo" />
        <span>{say("undo")}</span>
      </button>
      <button
        type="button"
        class="button small more"
        aria-label={say("more")}
        onClick={() => setShowsMore(true)}
      >
        <Icon name="more" />
      </button>
      {showsMore ? (
        <Dialog title={say("more")} onClose={close}>
          <MatTools table={table} view={view} state={state} onDone={close} />
        </Dialog>
      ) : (
        <MatTools table={table} view={view} state={state} />
      )}
    </section>
  );
}
