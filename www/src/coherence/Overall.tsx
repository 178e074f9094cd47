import type { JSX } from "preact";
import { t } from "./messages";
import type { Passage } from "./passage";
import { breaks, bySuspicion, type Reading } from "./reading";

export function headline(reading: Reading): string {
  const found = breaks(reading);
  const thread = t.threads[reading.analysis.thread];
  if (!found.length) return thread;
  return `${thread} ${found.length > 1 ? t.atPlaces(found.length) : t.atSentence(found[0] + 1)}`;
}

export function Overall({ passage: { reading, whole } }: { passage: Passage }): JSX.Element {
  const { thread, percentile, sentences } = reading.analysis;
  return (
    <section class={`card overall ${thread}`}>
      <h2>{headline(reading)}</h2>
      <p>
        {t.meanings[thread]}{" "}
        {thread === "loose" && t.weakest(bySuspicion(reading, [...sentences.keys()])[0] + 1)}
      </p>
      <p>
        <strong>{t.percentile(percentile)}:</strong> {t.percentileMeaning(percentile)}
      </p>
      <div class="scale small muted" aria-hidden="true">
        {t.scale[0]}
        <span>
          <span style={{ left: `${percentile}%` }} />
        </span>
        {t.scale[1]}
      </div>
      <p class="small muted">
        {t.caveat} {!whole && t.longCaveat}
      </p>
    </section>
  );
}
