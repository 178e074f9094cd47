import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { jumpTo } from "./focus";
import { t } from "./messages";
import { breaks, quote, type Reading } from "./reading";
import { explain } from "./reasons";

/** A chapter's breaks come a few at a time, so that the grid stays in reach. */
const AT_FIRST = 3;
const MORE = 20;
const QUOTED = 110;

export function Breaks({ reading }: { reading: Reading }): JSX.Element | null {
  const [count, setCount] = useState(AT_FIRST);
  const found = breaks(reading);
  if (!found.length) return null;
  return (
    <section class="stack breaks-found" aria-label={t.breaks} data-testid="breaks">
      {found.slice(0, count).map((at) => (
        <Break key={at} reading={reading} at={at} />
      ))}
      {found.length > count && (
        <button onClick={() => setCount(count + MORE)}>{t.moreBreaks(found.length - count)}</button>
      )}
    </section>
  );
}

export function Break({ reading, at }: { reading: Reading; at: number }): JSX.Element {
  const { span } = reading.analysis.sentences[at];
  const reasons = explain(reading, at);
  return (
    <div class="break">
      <div class="row spread">
        <h3>
          <span aria-hidden="true">▲ </span>
          {t.sentence(at + 1)}
        </h3>
        <button
          class="quiet no-print"
          aria-label={`${t.editSentence}: ${t.sentence(at + 1)}`}
          onClick={() => jumpTo(span.start, { focus: true })}
        >
          {t.editSentence}
        </button>
      </div>
      <q class="muted" lang="pt-BR">
        {quote(reading, span, QUOTED)}
      </q>
      {reasons.map(({ finding, advice }, rank) => (
        <p key={rank}>
          {rank === 0 ? <strong>{finding}</strong> : finding} {advice}
        </p>
      ))}
    </div>
  );
}
