import type { Refusal } from "../../api/transport";
import { countsOffered, seatsFor } from "../../evening/choice";
import { EveningField } from "../../evening/EveningField";
import { t } from "../../i18n";
import { links } from "../../route";
import { kindOfGame, usualTable } from "../../rules/tables";
import { Choice } from "../../ui/Choice";
import { Form, Refused } from "../../ui/Form";
import { ON_SITE } from "../../where";
import { NameField } from "../parts/NameField";
import { Step } from "../parts/Step";
import { say, teamOf } from "../text";
import { defaultName, draft, revise } from "./draft";

const PHONES = ["one", "each"] as const;

export function Names({ refusal, onNext }: { refusal?: Refusal; onNext(): void }) {
  const { players, phones, names, ownName, evening } = draft.value;
  const table = usualTable(seatsFor(draft.value));
  return (
    <Step step="names" variant={table.variant} title={say("names.title")}>
      <Form class="real-form" refusedBefore={refusal} onSubmit={async () => onNext()}>
        <div class="real-stack">
          <Choice
            quiet
            look="tiles"
            legend={t("setup.how_many")}
            options={countsOffered(draft.value)}
            value={players}
            label={(count) => <b>{count}</b>}
            onChange={(count) => revise({ players: count })}
          />
          <p class="muted">{t(`setup.kinds.${kindOfGame(table)}.text`)}</p>
        </div>
        <EveningField value={{ players, evening }} onChange={revise} />
        {!ON_SITE && (
          <Choice
            legend={say("names.phones")}
            options={PHONES}
            value={phones}
            label={(option) => say(`names.${option}`)}
            onChange={(option) => revise({ phones: option })}
          />
        )}
        {phones === "one" ? (
          <div class="real-stack">
            <p class="muted">{say("names.order")}</p>
            {names.slice(0, players).map((name, seat) => (
              <div key={seat} class="real-row">
                {seat < table.seats && teamOf(table, seat) && (
                  <small class="real-team">{teamOf(table, seat)}</small>
                )}
                <NameField
                  name={`name-${seat}`}
                  label={t("setup.name_of", { number: seat + 1 })}
                  placeholder={defaultName(seat)}
                  value={name}
                  onInput={(typed) => revise({ names: names.with(seat, typed) })}
                />
                <Refused field={`name-${seat}`} />
              </div>
            ))}
          </div>
        ) : (
          <div class="real-stack">
            <NameField
              name="name"
              label={say("names.yours")}
              placeholder={say("names.yours")}
              value={ownName}
              onInput={(typed) => revise({ ownName: typed })}
            />
            <Refused field="name" />
            <p class="muted">{say("names.others_join")}</p>
          </div>
        )}
        <button type="submit" class="button primary">
          {say("next")}
        </button>
      </Form>
      <nav class="real-links">
        <a href={links.teach()}>{t("rules.teach")}</a>
        <a href={links.paper}>{say("print")}</a>
        <a href={links.calculator}>{say("calculator")}</a>
      </nav>
    </Step>
  );
}
