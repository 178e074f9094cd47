import type { SpeakerError } from "@pkg/meada";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { errorCode } from "../i18n/errors";
import { t as recall } from "../recall/messages";
import { updateWork, work } from "../work/store";
import { nameOf } from "./common";
import { placeOf } from "./listing";
import { t } from "./messages";
import type { Row } from "./rows";
import { causeOf } from "./scoring";

const EXCERPT = 1500;

export function isSpeakerQuestion({ text }: Row): boolean {
  return errorCode(causeOf(text))?.startsWith("speaker_") ?? false;
}

function speakersOf({ text }: Row): string[] {
  return (causeOf(text) as SpeakerError).speakers;
}

/** Asks who the patient is, of one retelling at a time. */
export function SpeakerQuestion({ rows }: { rows: Row[] }): JSX.Element | null {
  const [forAll, setForAll] = useState(false);
  if (!rows.length) return null;
  const [first] = rows;
  const cast = (row: Row) => speakersOf(row).toSorted().join("\n");
  const alike = rows.filter((row) => cast(row) === cast(first));

  function answer(speaker: string): void {
    const chosen = new Set((forAll ? alike : [first]).map(({ at }) => at));
    updateWork({
      retellings: work
        .peek()
        .retellings.map((text, at) => (chosen.has(at) ? { ...text, speaker } : text)),
    });
    setForAll(false);
  }

  return (
    <section class="card stack question" data-testid="speaker-question">
      <h2 aria-live="polite">
        {recall.whoIsPatient}{" "}
        <span class="muted small">
          {placeOf(first.text) || nameOf(first.text)} ({t.outOf(1, rows.length)})
        </span>
      </h2>
      <p class="excerpt scroll" lang="pt-BR" tabIndex={0}>
        {first.text.text.slice(0, EXCERPT)}
      </p>
      <div class="row" role="group" aria-label={recall.whoIsPatient}>
        {speakersOf(first).map((speaker) => (
          <button key={speaker} onClick={() => answer(speaker)}>
            {speaker}
          </button>
        ))}
        {alike.length > 1 && (
          <label class="check">
            <input type="checkbox" checked={forAll} onChange={() => setForAll(!forAll)} />
            {t.sameSpeaker(alike.length)}
          </label>
        )}
      </div>
    </section>
  );
}
