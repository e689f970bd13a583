import type { ComponentChildren, ComponentType } from "preact";
import { unlessRefused } from "../../api/answer";
import { Refusal } from "../../api/transport";
import type { Comparison } from "../../api/types";
import { explain, t } from "../../i18n";
import { amend } from "../../route";
import { EditionField } from "../../rules/EditionField";
import { editionOf } from "../../rules/editions";
import type { ChosenRules } from "../../rules/house-rules";
import { type Planned, readRulesLink, workshopLink } from "../../rules/rules-link";
import { usualTable, VARIANT_COUNTS } from "../../rules/tables";
import { figuresOf } from "../../rules/words";
import { Choice } from "../../ui/Choice";
import { Heading } from "../../ui/Heading";
import { TopBar } from "../../ui/TopBar";
import { useComparison } from "./comparison";
import { BetFields, type Editing, HandField, RulingField, StartFields } from "./Fields";
import { BetFigures, MarginFigures, SeatFigures } from "./Figures";
import { Glance } from "./Glance";
import { say, type Topic } from "./text";
import { Uses } from "./Uses";
import "../../styles/setup.css";
import "./workshop.css";

const VOICES = ["variant", "ruling", "found"] as const;
/** In letters. What was typed into an address can be of any length. */
const LONGEST_QUOTE = 120;

/** For someone who designs variants. The rules live in the address, so that it can be shared. */
export function Workshop({ query }: { query: string }) {
  const { ignored, ...planned } = readRulesLink(query);
  const { players } = planned;
  const change = (to: Partial<Planned>) => amend(workshopLink({ ...planned, ...to }));
  const editing: Editing = { ...planned, onChange: (rules) => change({ rules }) };
  const { answer, isStale, retry } = useComparison(planned);
  const answered = unlessRefused(answer);
  const comparison = answered?.table.seats === players ? answered : null;
  const unseen = comparison?.chosen.unseen ?? [];

  function chooseEdition(rules: ChosenRules) {
    // An edition replaces a designer's own rules in one tap, so Back has to bring them back.
    if (editionOf(players, planned.rules) === null) history.pushState(null, "", location.href);
    change({ rules });
  }

  const figures = (Figures: ComponentType<{ comparison: Comparison }>) => (
    <div class="figures" aria-busy={isStale}>
      {comparison && <Figures comparison={comparison} />}
      {!comparison && isStale && <p class="muted">{say("scoring")}</p>}
      {answer instanceof Refusal && !isStale && (
        <>
          <p role="alert">{explain(answer)}</p>
          <button type="button" class="button small" onClick={retry}>
            {say("again")}
          </button>
        </>
      )}
    </div>
  );

  return (
    <div class="page">
      <TopBar planned={planned} />
      <main class="workshop">
        <header>
          <Heading>{say("title")}</Heading>
          <p class="muted">{say("lede")}</p>
          {ignored.length > 0 && (
            <p class="caveat" role="alert">
              {say("ignored", { parts: ignored.join(", ").slice(0, LONGEST_QUOTE) })}
            </p>
          )}
          <Choice
            quiet
            legend={t("setup.how_many")}
            options={VARIANT_COUNTS}
            value={players}
            label={(count) => say("players", { players: count })}
            onChange={(count) => change({ players: count })}
          />
          <EditionField {...planned} onChange={chooseEdition} />
          {comparison && <Sample comparison={comparison} />}
        </header>
        <Glance comparison={comparison} isStale={isStale} />
        <Rule topic="bets" players={players}>
          <BetFields {...editing} />
          {figures(BetFigures)}
        </Rule>
        <Rule topic="seats" players={players}>
          <StartFields {...editing} />
          {figures(SeatFigures)}
        </Rule>
        <Rule topic="end" players={players}>
          <HandField {...editing} />
          <RulingField name="last_round" unseen={unseen} {...editing} />
          {figures(MarginFigures)}
        </Rule>
        <Rule topic="faults" players={players}>
          <RulingField name="played" unseen={unseen} {...editing} />
          <RulingField name="capture" unseen={unseen} {...editing} />
          <RulingField name="passing" unseen={unseen} {...editing} />
        </Rule>
        <Rule topic="colours" players={players}>
          <RulingField name="elimination" unseen={unseen} {...editing} />
        </Rule>
        <Rule topic="deal" players={players} />
        <Limits />
        <Uses {...planned} />
      </main>
    </div>
  );
}

/** One rule as it is written, with our ruling and what the playtest found, beside its fields. */
function Rule(props: { topic: Topic; players: number; children?: ComponentChildren }) {
  const { topic, players, children } = props;
  const asWritten = figuresOf(usualTable(players));
  return (
    <section>
      <h2>{say(`topics.${topic}.title`)}</h2>
      <dl>
        {VOICES.map((voice) => (
          <div key={voice}>
            <dt>{say(`voices.${voice}`)}</dt>
            <dd>{say(`topics.${topic}.${voice}`, asWritten)}</dd>
          </div>
        ))}
      </dl>
      {children && <div class="bench">{children}</div>}
    </section>
  );
}

function Sample({ comparison: { chosen, original } }: { comparison: Comparison }) {
  const sizes = { chosen: chosen.games, original: original.games };
  const isSame = chosen.played_under === original.played_under;
  return <p class="faint">{say(isSame ? "sample.same" : "sample.apart", sizes)}</p>;
}

function Limits() {
  return (
    <section>
      <h2>{say("limits.title")}</h2>
      <div class="limits">
        <p>{say("limits.bots")}</p>
        <p>{say("limits.rescored")}</p>
        <p>{say("limits.tuning")}</p>
      </div>
    </section>
  );
}
