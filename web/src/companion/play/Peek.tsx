import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { BetLabel } from "../parts/BetLabel";
import { Button } from "../parts/Button";
import type { AtTable } from "../table";
import { say } from "../text";

export function Peek(at: AtTable) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon name="lock" />
        {say("peek.open")}
      </Button>
      {open && <OwnBet {...at} onClose={() => setOpen(false)} />}
    </>
  );
}

/** It always asks first, as even one's own phone lies in full view of the table. */
function OwnBet({ table, view, onClose }: AtTable & { onClose(): void }) {
  const [seat, setSeat] = useState(-1);
  const player = view.players[seat];
  // Whoever wakes the phone next may be someone else.
  useEffect(() => {
    document.addEventListener("visibilitychange", onClose);
    return () => document.removeEventListener("visibilitychange", onClose);
  }, [onClose]);

  return (
    <Dialog title={say("peek.open")} onClose={onClose}>
      {player?.bet ? (
        <div class="real-stack" role="status">
          <p class="muted">{say("peek.yours", { name: player.name })}</p>
          <p class="real-own-bet">
            <BetLabel bet={player.bet} />
          </p>
          <Button look="primary" onClick={onClose}>
            {say("peek.hide")}
          </Button>
        </div>
      ) : (
        <div class="real-stack">
          <p class="muted">{say("peek.who")}</p>
          {table.seats.map((each) => (
            <Button key={each} onClick={() => setSeat(each)}>
              {t("bets.i_am", { name: view.players[each]?.name ?? "" })}
            </Button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
