import type { Tally, Totals } from "@pkg/meada";
import type { JSX } from "preact";
import { number } from "../i18n";
import { t } from "./messages";

interface Row {
  name: string;
  totals: Totals;
}

// Heights are in em and widths in percent, so the text keeps its size at any width and on paper.
const TOP = 1;
const ROW = 3.8;
const TALLEST_BAR = 1.8;
const em = (height: number): string => `${height}em`;

/** A histogram of totals for each group, and a line through them at the patient's total. */
export function ReferencePlot({ rows, tally }: { rows: Row[]; tally: Tally }): JSX.Element {
  const { total, maximum } = tally;
  const values = rows.flatMap(({ totals }) => totals.counts.map(([value]) => value));
  const gaps = values.sort((a, b) => a - b).map((value, at) => value - values[at - 1]);
  const step = Math.min(1, ...gaps.filter((gap) => gap > 0));
  const share = (value: number) => (value + 0.5) / (maximum + 1);
  const x = (value: number) => `${100 * share(value)}%`;
  const tickStep = maximum > 60 ? 20 : maximum > 30 ? 10 : maximum > 10 ? 5 : 1;
  const ticks = Array.from(
    { length: Math.ceil(maximum / tickStep - 0.4) },
    (_, at) => at * tickStep,
  );
  const bottom = TOP + ROW * rows.length;
  const summaries = rows.map(({ name, totals }) => `${name}: ${t.spread(totals)}.`);
  return (
    <figure class="screening-plot">
      <svg
        role="img"
        aria-label={[`${t.patient(total)}.`, ...summaries].join(" ")}
        width="100%"
        height={em(bottom + 1.6)}
      >
        {rows.map(({ name, totals }, at) => {
          const base = TOP + ROW * (at + 1);
          const most = Math.max(...totals.counts.map(([, people]) => people));
          return (
            <g key={name}>
              {totals.counts.map(([value, people]) => (
                <rect
                  key={value}
                  x={x(value - 0.42 * step)}
                  width={`${(84 * step) / (maximum + 1)}%`}
                  y={em(base - (TALLEST_BAR * people) / most)}
                  height={em((TALLEST_BAR * people) / most)}
                >
                  <title>{t.bar(value, people)}</title>
                </rect>
              ))}
              <line class="axis" x1="0" x2="100%" y1={em(base)} y2={em(base)} />
              <text x="0" y={em(base - TALLEST_BAR - 0.45)}>
                <tspan class="name">{name}</tspan> {t.sizeAndMedian(totals)}
              </text>
              <line
                class="patient"
                x1={x(total)}
                x2={x(total)}
                y1={em(base - TALLEST_BAR - 0.1)}
                y2={em(base)}
              />
              <circle class="patient" cx={x(total)} cy={em(base)} r="0.28em" />
            </g>
          );
        })}
        <text
          class="patient"
          x={x(total)}
          y="1em"
          text-anchor={share(total) < 0.6 ? "start" : "end"}
          dx={share(total) < 0.6 ? "-0.45em" : "0.45em"}
        >
          {share(total) < 0.6 ? `▼ ${t.patient(total)}` : `${t.patient(total)} ▼`}
        </text>
        {[...ticks, maximum].map((tick) => (
          <text key={tick} x={x(tick)} y={em(bottom + 1.25)} text-anchor="middle">
            {number(tick)}
          </text>
        ))}
      </svg>
      <figcaption class="muted small">{t.researchSamples}</figcaption>
    </figure>
  );
}
