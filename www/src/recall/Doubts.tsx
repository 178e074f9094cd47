import type { Story } from "@pkg/meada";
import type { JSX } from "preact";
import { percent } from "../i18n";
import { pointsAt } from "./focus";
import { t } from "./messages";
import { decide } from "./patient";
import { verdicts, type Column } from "./sheet";

/** The doubtful units. One that is settled stays listed, so the keyboard keeps its place. */
export function Doubts({
  story,
  columns,
}: {
  story: Story;
  columns: Column[];
}): JSX.Element | null {
  const doubts = columns.flatMap((column) =>
    verdicts(story, column)
      .filter((verdict) => verdict.automatic.doubtful)
      .map((verdict) => ({ ...verdict, moment: column.moment })),
  );
  if (!doubts.length) return null;
  const pending = doubts.filter((doubt) => doubt.pending).length;
  return (
    <section class={`card doubts ${pending ? "pending" : ""}`} data-testid="doubts">
      <h2>{t.toReview(pending)}</h2>
      {doubts.map(({ moment, unit, automatic, recalled, decided, quote }) => (
        <div key={moment + unit.id} role="group" aria-label={unit.label} {...pointsAt(unit.id)}>
          <p>
            <strong lang="pt-BR">{unit.label}</strong> {quote && <q lang="pt-BR">{quote}</q>}
            <br />
            <span class="muted small">
              {t.moments[moment]} · {t.probability(percent(automatic.probability))}
            </span>
          </p>
          {[true, false].map((answer) => {
            const pressed = decided && recalled === answer;
            return (
              <button
                key={String(answer)}
                aria-pressed={pressed}
                onClick={() => decide(moment, unit.id, pressed ? null : answer)}
              >
                {pressed && "✓ "}
                {answer ? t.counts : t.doesNotCount}
              </button>
            );
          })}
        </div>
      ))}
    </section>
  );
}
