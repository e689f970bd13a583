import { useState } from "preact/hooks";
import type { Colour } from "../../api/types";
import { listOf, t } from "../../i18n";
import { BetForm } from "../../scores/BetForm";
import { Heading } from "../../ui/Heading";
import { Icon } from "../../ui/Icon";
import { Button } from "../parts/Button";
import { Step } from "../parts/Step";
import type { AtTable } from "../table";
import { say } from "../text";
import { Chairs } from "./Chairs";

export function Bets({ table, view }: AtTable) {
  const [holder, setHolder] = useState<string | null>(null);
  const [changing, setChanging] = useState(false);
  const alone = table.seats.length === 1;
  const seat = table.seats.find((each) => changing || !view.players[each]?.has_bet);
  const name = view.players[seat ?? -1]?.name;
  const awaited = view.players.filter((each) => !each.has_bet).map((each) => each.name);

  if (seat === undefined || name === undefined)
    return (
      <Step step="bets" variant title={say("bets.title")}>
        <p role="status">{t("bets.waiting", { names: listOf(awaited) })}</p>
        <Chairs table={table} view={view} />
        {alone && <Button onClick={() => setChanging(true)}>{say("bets.change")}</Button>}
      </Step>
    );

  const place = async (colour: Colour, number: number) => {
    if (await table.act(seat, { type: "bet", colour, number })) setChanging(false);
  };
  // A bet lives only in its form, which is keyed by name: it is in no address and no storage.
  return (
    <Step key={name} step="bets" variant>
      {alone || holder === name ? (
        <BetForm table={view} name={name} onBet={place} />
      ) : (
        <div class="card pass">
          <Icon name="lock" />
          <Heading>{t("bets.pass", { name })}</Heading>
          <p class="muted">{t("bets.look_away")}</p>
          <Button look="primary" onClick={() => setHolder(name)}>
            {t("bets.i_am", { name })}
          </Button>
        </div>
      )}
    </Step>
  );
}
