import type { Span, SpeakerError, Story } from "@pkg/meada";
import type { JSX } from "preact";
import { describe, errorCode } from "../i18n/errors";
import { FileButton } from "../ui/files";
import { HighlightedText } from "../ui/HighlightedText";
import { Notice } from "../ui/Notice";
import { RESCORE } from "../work/store";
import { activate, activeUnits } from "./focus";
import { t } from "./messages";
import { useOpenFile } from "./OpenFile";
import { edit } from "./patient";
import { marks, outOf, type Column } from "./sheet";

export function Transcript({ story, column }: { story?: Story; column: Column }): JSX.Element {
  const { moment, retelling, assessment } = column;
  const testId = (name: string) => (moment === "immediate" ? name : `delayed-${name}`);
  const file = useOpenFile(moment);

  function showUnitsAt(caret: number | null): void {
    const holds = (span: Span) => caret !== null && span.start <= caret && caret <= span.end;
    const units = assessment?.score.units.filter((unit) => unit.evidence.some(holds)) ?? [];
    activate(units.map((unit) => unit.id));
  }

  return (
    <section class={`transcript ${moment}`} aria-label={t.retellings[moment]}>
      <div class="row spread">
        <div class="row">
          <h2>{t.retellings[moment]}</h2>
          <FileButton class="quiet" testId={testId("file")} onFiles={([first]) => file.open(first)}>
            {t.openFile}
          </FileButton>
        </div>
        <output class="total" data-testid={testId("total")} aria-label={t.totalOf[moment]}>
          {assessment ? outOf(assessment.reviewed.total, assessment.reviewed.maximum) : "–"}
        </output>
      </div>
      {file.prompt}
      <HighlightedText
        onFile={file.open}
        testId={testId("transcript")}
        label={t.transcriptOf[moment]}
        placeholder={t.placeholders[moment]}
        value={retelling.text}
        onInput={(text) => edit(moment, { ...RESCORE, text })}
        marks={story ? marks(story, column, activeUnits.value) : []}
        markedText={assessment?.text ?? ""}
        onCaret={showUnitsAt}
      />
      <Status column={column} />
      <div class="row spread small">
        <SpeakerChoice column={column} />
        {assessment && (
          <label class="check">
            <input
              type="checkbox"
              checked={retelling.reviewed}
              onChange={(event) => edit(moment, { reviewed: event.currentTarget.checked })}
            />
            {t.markReviewed}
          </label>
        )}
      </div>
    </section>
  );
}

/** Why there is no score, or why it may not be today's. */
function Status({ column }: { column: Column }): JSX.Element | null {
  const { moment, retelling, error, outdated } = column;
  if (error) return <Notice tone="warn">{describe(error)}</Notice>;
  if (!retelling.text && moment === "immediate") return <p class="muted small">{t.noText}</p>;
  if (!outdated || !column.assessment) return null;
  return (
    <Notice>
      <span>{t.outdated(retelling.version)}</span>
      <button onClick={() => edit(moment, RESCORE)}>{t.rescore}</button>
    </Notice>
  );
}

function SpeakerChoice({ column }: { column: Column }): JSX.Element | null {
  const { moment, retelling, assessment, error } = column;
  const asked = errorCode(error)?.startsWith("speaker_");
  const speakers = (asked ? (error as SpeakerError) : assessment?.score)?.speakers ?? [];
  if (!asked && speakers.length < 2) return null;
  const choose = (speaker: string | null) => edit(moment, { ...RESCORE, speaker });
  return (
    <div class="row" role="group" aria-label={t.whoIsPatient}>
      <span>{t.whoIsPatient}</span>
      {speakers.map((speaker) => (
        <button
          key={speaker}
          aria-pressed={speaker === assessment?.score.patient}
          onClick={() => choose(speaker)}
        >
          {speaker}
        </button>
      ))}
      {retelling.speaker !== null && (
        <button class="quiet" onClick={() => choose(null)}>
          {t.detectSpeaker}
        </button>
      )}
    </div>
  );
}

export function Legend(): JSX.Element {
  return (
    <p class="row small legend">
      {Object.entries(t.legend).map(([kind, meaning]) => (
        <mark key={kind} class={kind}>
          {meaning}
        </mark>
      ))}
    </p>
  );
}
