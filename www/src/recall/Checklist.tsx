import type { Story } from "@pkg/meada";
import type { JSX } from "preact";
import { number, percent } from "../i18n";
import type { Moment } from "../work/store";
import { activeUnits, pointsAt } from "./focus";
import { t } from "./messages";
import { decide } from "./patient";
import { verdicts, type Column, type Verdict } from "./sheet";

/** The story's units down the side, and a column for each retelling. */
export function Checklist({ story, columns }: { story: Story; columns: Column[] }): JSX.Element {
  const shown = columns.filter(({ moment, retelling }) => moment === "immediate" || retelling.text);
  const cells = shown.map((column) => verdicts(story, column));
  return (
    <section class="card checklist" aria-label={t.units}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.unit}</th>
            {shown.map(({ moment }) => (
              <th key={moment} scope="col">
                {t.moments[moment]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {story.unit.map((unit, at) => (
            <tr
              key={unit.id}
              class={activeUnits.value.includes(unit.id) ? "active" : undefined}
              {...pointsAt(unit.id)}
            >
              <th scope="row" lang="pt-BR">
                {unit.label}
                {unit.points && <span class="muted"> ({number(unit.points)} pt)</span>}
              </th>
              {shown.map(({ moment }, side) => (
                <td key={moment}>
                  {cells[side][at] && <Cell moment={moment} verdict={cells[side][at]} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">
        {story.source} {story.id === "wallet" && t.needsManual}
        {story.id === "lucia" && `${t.needsManual} ${t.baleUnits}`}
      </p>
    </section>
  );
}

function Cell({ moment, verdict }: { moment: Moment; verdict: Verdict }): JSX.Element {
  const { unit, automatic, recalled, changed, pending, quote } = verdict;
  // Going back to the automatic answer withdraws the override, unless that answer was in doubt.
  const toggle = () => decide(moment, unit.id, changed && !automatic.doubtful ? null : !recalled);
  return (
    <label title={t.probability(percent(automatic.probability))}>
      <input
        type="checkbox"
        data-testid={`${moment}-${unit.id}`}
        checked={recalled}
        onChange={toggle}
      />
      <span class="visually-hidden">
        {unit.label}, {t.moments[moment]}:
      </span>
      <span>
        {quote && (
          <q class={recalled ? undefined : "muted"} lang="pt-BR">
            {quote}
          </q>
        )}{" "}
        {changed && <span class="badge">{t.changed}</span>}
        {pending && <span class="badge warn">{t.doubtful}</span>}
        {recalled && !changed && !pending && !automatic.literal && (
          <span class="muted small">{t.paraphrase}</span>
        )}
      </span>
    </label>
  );
}
