import type { Agreement, BlandAltman } from "@pkg/meada";
import type { JSX } from "preact";
import { messages, number } from "../i18n";

const t = messages(
  {
    title: "Gráfico de Bland–Altman",
    mean: "Média dos dois totais",
    difference: "Esta coorte − outro avaliador",
    lines: { upper: "+1,96 DP", bias: "média", lower: "−1,96 DP" },
    caption: "Um círculo maior reúne mais recontos.",
  },
  {
    title: "Bland–Altman plot",
    mean: "Mean of the two totals",
    difference: "This cohort − other rater",
    lines: { upper: "+1.96 SD", bias: "mean", lower: "−1.96 SD" },
    caption: "A larger circle holds more retellings.",
  },
);

const [WIDTH, HEIGHT] = [480, 300];
const [LEFT, RIGHT, TOP, BOTTOM] = [48, WIDTH - 64, 12, HEIGHT - 44];

/** Whole numbers from 0 to at least `end`, in at most `count` steps. */
function ticks(end: number, count: number): number[] {
  const step = Math.max(1, Math.ceil(end / count));
  return Array.from({ length: Math.max(1, Math.ceil(end / step)) + 1 }, (_, at) => at * step);
}

export function BlandAltmanPlot({
  totals,
  limits,
}: {
  totals: Agreement["totals"];
  limits: BlandAltman;
}): JSX.Element {
  // Totals are mostly whole, so many retellings fall on one point.
  const points = new Map<string, { mean: number; difference: number; count: number }>();
  for (const { first, second } of totals) {
    const key = `${first} ${second}`;
    const count = (points.get(key)?.count ?? 0) + 1;
    points.set(key, { mean: (first + second) / 2, difference: first - second, count });
  }
  const dots = [...points.values()];
  const most = (values: number[]) => Math.max(...values.map(Math.abs));
  const across = ticks(most(dots.map(({ mean }) => mean)), 9);
  const up = ticks(
    most([limits.lower, limits.upper, ...dots.map(({ difference }) => difference)]),
    4,
  );
  const fullest = Math.max(4, most(dots.map(({ count }) => count)));
  const x = (mean: number) => LEFT + 10 + ((RIGHT - LEFT - 20) * mean) / across.at(-1)!;
  const y = (difference: number) =>
    (TOP + BOTTOM) / 2 - (((BOTTOM - TOP) / 2 - 10) * difference) / up.at(-1)!;
  // Limits that hug the mean would write over it.
  const lines =
    y(limits.lower) - y(limits.bias) > 12
      ? (["upper", "bias", "lower"] as const)
      : (["bias"] as const);
  return (
    <figure class="bland-altman">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t.title}
        data-testid="bland-altman"
      >
        <path class="axis" d={`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} />
        {across.map((mean) => (
          <text key={mean} x={x(mean)} y={BOTTOM + 16} text-anchor="middle">
            {number(mean)}
          </text>
        ))}
        {[...up, ...up.slice(1).map((tick) => -tick)].map((tick) => (
          <text key={tick} x={LEFT - 6} y={y(tick) + 4} text-anchor="end">
            {number(tick)}
          </text>
        ))}
        {lines.map((line) => (
          <g key={line}>
            <path class={line} d={`M${LEFT} ${y(limits[line])}H${RIGHT}`} />
            <text x={RIGHT + 4} y={y(limits[line]) + 4}>
              {t.lines[line]}
            </text>
          </g>
        ))}
        {dots.map(({ mean, difference, count }, at) => (
          <circle
            key={at}
            cx={x(mean)}
            cy={y(difference)}
            r={Math.max(2, 8 * Math.sqrt(count / fullest))}
          >
            <title>{`${number(mean)}; ${number(difference)} (n = ${count})`}</title>
          </circle>
        ))}
        <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 6} text-anchor="middle">
          {t.mean}
        </text>
        <text transform={`translate(14 ${(TOP + BOTTOM) / 2}) rotate(-90)`} text-anchor="middle">
          {t.difference}
        </text>
      </svg>
      <figcaption class="muted small">
        {t.title}. {t.caption}
      </figcaption>
    </figure>
  );
}
