import { t } from "../../i18n";
import { links } from "../../route";
import { kindOfGame, PLAYER_COUNTS, usualTable } from "../../rules/tables";
import { Choice } from "../../ui/Choice";
import { NameField } from "../parts/NameField";
import { Step } from "../parts/Step";
import { say } from "../text";
import { defaultName, draft, revise } from "./draft";

const PHONES = ["one", "each"] as const;

export function Names({ onNext }: { onNext(): void }) {
  const { players, phones, names, ownName } = draft.value;
  function submit(event: Event) {
    event.preventDefault();
    onNext();
  }
  return (
    <Step step="names" variant={usualTable(players).variant} title={say("names.title")}>
      <form class="real-form" onSubmit={submit}>
        <div class="real-stack">
          <Choice
            quiet
            look="tiles"
            legend={t("setup.how_many")}
            options={PLAYER_COUNTS}
            value={players}
            label={(count) => <b>{count}</b>}
            onChange={(count) => revise({ players: count })}
          />
          <p class="muted">{t(`setup.kinds.${kindOfGame(usualTable(players))}.text`)}</p>
        </div>
        <Choice
          legend={say("names.phones")}
          options={PHONES}
          value={phones}
          label={(option) => say(`names.${option}`)}
          onChange={(option) => revise({ phones: option })}
        />
        {phones === "one" ? (
          <div class="real-stack">
            <p class="muted">{say("names.order")}</p>
            {names.slice(0, players).map((name, seat) => (
              <NameField
                key={seat}
                label={t("setup.name_of", { number: seat + 1 })}
                placeholder={defaultName(seat)}
                value={name}
                onInput={(typed) => revise({ names: names.with(seat, typed) })}
              />
            ))}
          </div>
        ) : (
          <div class="real-stack">
            <NameField
              label={say("names.yours")}
              placeholder={say("names.yours")}
              value={ownName}
              onInput={(typed) => revise({ ownName: typed })}
            />
            <p class="muted">{say("names.others_join")}</p>
          </div>
        )}
        <button type="submit" class="button primary">
          {say("next")}
        </button>
      </form>
      <nav class="real-links">
        <a href={links.paper}>{say("print")}</a>
        <a href={links.calculator}>{say("calculator")}</a>
      </nav>
    </Step>
  );
}
