import { useState } from "preact/hooks";
import type { Colour } from "../../api/types";
import { listOf, t } from "../../i18n";
import { nameOf } from "../../room/words";
import { BetForm } from "../../scores/BetForm";
import { Heading } from "../../ui/Heading";
import { Icon } from "../../ui/Icon";
import { Button } from "../parts/Button";
import { Step } from "../parts/Step";
import type { AtTable } from "../table";
import { say } from "../text";
import { Chairs } from "./Chairs";

export function Bets({ table, view }: AtTable) {
  // By name, as the seats may be put in another order meanwhile.
  const [holder, setHolder] = useState<string | null>(null);
  const [changer, setChanger] = useState<string | null>(null);
  const alone = table.seats.length === 1;
  const hasBet = (seat: number) => view.players[seat]?.has_bet;
  const changing = table.seats.find((each) => nameOf(view, each) === changer);
  const seat = changing ?? table.seats.find((each) => !hasBet(each));

  function change(name: string | null) {
    setHolder(null);
    setChanger(name);
  }

  const changes = table.seats
    .filter(hasBet)
    .map((each) => nameOf(view, each))
    .map((name) => (
      <Button key={name} look={alone ? undefined : "plain"} onClick={() => change(name)}>
        {alone ? say("bets.change") : say("bets.change_of", { name })}
      </Button>
    ));

  if (seat === undefined) {
    const awaited = view.players.filter((each) => !each.has_bet).map((each) => each.name);
    return (
      <Step step="bets" variant title={say("bets.title")}>
        <p role="status">{t("bets.waiting", { names: listOf(awaited) })}</p>
        <Chairs table={table} view={view} />
        {changes}
      </Step>
    );
  }

  const name = nameOf(view, seat);
  const isHeld = alone || holder === name;
  const place = async (colour: Colour, number: number) => {
    const isPlaced = await table.act(seat, { type: "bet", colour, number });
    if (isPlaced && changing !== undefined) change(null);
  };
  // A bet lives only in its form, which is keyed by name: it is in no address and no storage.
  return (
    <Step key={name} step="bets" variant>
      {isHeld ? (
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
      {changing === undefined && !isHeld && <div class="real-stack">{changes}</div>}
      {changing !== undefined && (
        <Button look="plain" onClick={() => change(null)}>
          {say("bets.keep")}
        </Button>
      )}
    </Step>
  );
}
