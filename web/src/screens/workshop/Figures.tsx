/** What the sample of games says of the rules chosen, beside what it says of the original. */

import type { Appraisal, Comparison, Estimate } from "../../api/types";
import { percent } from "../../i18n";
import { positionName, say } from "./text";

const COLUMNS = ["chosen", "original"] as const;

interface Row {
  label: string;
  of(appraisal: Appraisal): Estimate | undefined;
  /** Points have no bar, as they have no whole to be a share of. */
  inPoints?: boolean;
}

interface Props {
  comparison: Comparison;
  title: string;
  about: string;
  rows: Row[];
  /** A share to draw a line at. */
  mark?: number;
}

function Figure({ comparison, title, about, rows, mark }: Props) {
  return (
    <div class="figure">
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            <td />
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {say(`columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, of, inPoints }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {COLUMNS.map((column) => (
                <td key={column} class={column}>
                  <Cell estimate={of(comparison[column])} inPoints={inPoints} mark={mark} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="faint">{about}</p>
    </div>
  );
}

function Cell(props: { estimate?: Estimate; inPoints?: boolean; mark?: number }) {
  const { estimate, inPoints, mark } = props;
  if (!estimate) return null;
  const { value, low, high } = estimate;
  const [from, to] = [low, high].map((bound) => Math.round(inPoints ? bound : 100 * bound));
  return (
    <>
      <b>{inPoints ? Math.round(value) : percent(value)}</b>{" "}
      {from !== to && <small>{`(${from}–${to})`}</small>}
      {!inPoints && (
        <svg viewBox="0 0 1 10" preserveAspectRatio="none" aria-hidden="true">
          <rect class="track" y="2" width="1" height="6" />
          <rect class="filled" y="2" width={value} height="6" />
          <path class="interval" d={`M${low} 5H${high}`} />
          {mark && <path class="mark" d={`M${mark} 0V10`} />}
        </svg>
      )}
    </>
  );
}

export function SeatFigures({ comparison }: { comparison: Comparison }) {
  const { seats, sides } = comparison.table;
  return (
    <Figure
      comparison={comparison}
      title={say("figures.seats.title")}
      about={say("figures.seats.about", { share: percent(1 / seats) })}
      mark={1 / seats}
      rows={sides.map((_, at) => ({ label: positionName(at), of: (a) => a.positions[at] }))}
    />
  );
}

export function BetFigures({ comparison }: { comparison: Comparison }) {
  return (
    <>
      {(["share", "wins"] as const).map((kind) => (
        <Figure
          key={kind}
          comparison={comparison}
          title={say(`figures.${kind}.title`)}
          about={say(`figures.${kind}.about`)}
          rows={comparison.chosen.bets.map(({ number }, at) => ({
            label: say("bet_of", { number }),
            of: ({ bets }) => bets[at]?.[kind],
          }))}
        />
      ))}
    </>
  );
}

export function MarginFigures({ comparison }: { comparison: Comparison }) {
  const points = comparison.chosen.close_margin ?? 0;
  return (
    <Figure
      comparison={comparison}
      title={say("figures.margin.title")}
      about={say("figures.margin.about", { points })}
      rows={[
        { label: say("figures.margin.lead"), of: ({ margin }) => margin, inPoints: true },
        { label: say("figures.margin.close"), of: ({ close }) => close },
      ]}
    />
  );
}
