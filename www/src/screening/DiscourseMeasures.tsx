import type { Discourse, Story } from "@pkg/meada";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { number, percent } from "../i18n";
import { t as recall } from "../recall/messages";
import { ErrorNotice } from "../ui/Notice";
import { t, type Measure } from "./measures";
import type { Scored } from "./scored";

interface Props {
  story: Story;
  columns: Scored[];
}

export function DiscourseMeasures(props: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="card" data-testid="discourse" onToggle={(e) => setOpen(e.currentTarget.open)}>
      <summary>{t.title}</summary>
      {open && <Measures {...props} />}
    </details>
  );
}

function cells({ talk, ...told }: Discourse): Record<Measure, string> {
  const show = (value: number | null | undefined, format: (value: number) => string = number) =>
    typeof value === "number" ? format(value) : "–";
  return {
    words: show(talk.words),
    lexical_diversity: show(talk.lexical_diversity, percent),
    units_per_100_words: show(told.units_per_100_words, (value) => number(value, 1)),
    repetitions: show(talk.repetitions),
    repeated_units: show(told.repeated_units),
    off_story: show(told.off_story, percent),
    order: show(told.order),
    primacy: show(told.primacy, percent),
    recency: show(told.recency, percent),
    largest_component: show(talk.graph?.largest_component, (value) => number(value, 1)),
    loops: talk.graph?.loops.map((loops) => number(loops, 1)).join(" / ") ?? "–",
    density: show(talk.graph?.density, (value) => number(value, 3)),
    coherence: show(told.coherence, percent),
  };
}

function Measures({ story, columns }: Props): JSX.Element {
  const inputs = [story, columns[0].assessment, columns[1]?.assessment];
  const measured = useAnswer(
    (engine) =>
      Promise.all(
        columns.map(({ assessment: { text, score }, retelling }) =>
          engine.screening.discourse(story, text, score, retelling.overrides),
        ),
      ),
    inputs,
  );
  const coherence = useAnswer(
    (engine) =>
      Promise.all(
        columns.map(({ assessment: { text, score } }) => engine.screening.coherence(text, score)),
      ),
    inputs,
  );
  const shown = measured.value?.map((discourse, at) => ({
    ...cells({ ...discourse, coherence: coherence.value?.[at] ?? null }),
    ...(!coherence.value && !coherence.error && { coherence: "…" }),
  }));
  return (
    <div class="stack">
      <p class="muted small">{t.hint}</p>
      <ErrorNotice error={measured.error ?? coherence.error} />
      <table class="screening-measures">
        <thead>
          <tr>
            <th>{t.measure}</th>
            {columns.map(({ moment }) => (
              <th key={moment} class="number">
                {recall.moments[moment]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(t.measures).map(([measure, [name, meaning]]) => (
            <tr key={measure} data-testid={measure}>
              <th scope="row">
                {name} <span class="muted small">{meaning}</span>
              </th>
              {columns.map(({ moment }, at) => (
                <td key={moment} class="number">
                  {shown?.[at]?.[measure as Measure]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
