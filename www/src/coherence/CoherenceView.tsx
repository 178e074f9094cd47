import "./coherence.css";

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ask } from "../engine/client";
import { describe, errorCode } from "../i18n/errors";
import { FileButton } from "../ui/files";
import { ErrorNotice, Notice } from "../ui/Notice";
import { ReportActions, Settled } from "../ui/Report";
import { Breaks } from "./Breaks";
import { CoherenceReport, summary } from "./CoherenceReport";
import { Details } from "./Details";
import { abstractOf, begin, correct, discardUnreal, draft, showExample } from "./draft";
import { Editor } from "./Editor";
import { EntityGrid } from "./EntityGrid";
import { caret, clearFocus } from "./focus";
import { t } from "./messages";
import { headline, Overall } from "./Overall";
import { passageOf, passageStart, type Passage } from "./passage";
import { sentenceAt, type Reading } from "./reading";
import { LONG_TEXT, useReading } from "./useReading";

export function CoherenceView(): JSX.Element {
  const shown = draft();
  const { reading, error, modelError, outdated, retry } = useReading(shown);
  const passage = usePassage(reading);
  const [openFile, fileNotice] = useFile();
  const results = useMemo(() => passage && <Results passage={passage} />, [passage]);
  // Only a long text waits. Fading at every key would repaint the whole grid twice.
  const behind = reading && reading.text !== shown.text && shown.text.length > LONG_TEXT;
  useEffect(() => () => [discardUnreal, clearFocus].forEach((tidy) => tidy()), []);
  return (
    <>
      <div class="coherence stack">
        <div class="row spread">
          <h1>{t.title}</h1>
          <div class="row">
            <button data-testid="example" onClick={showExample}>
              {t.example}
            </button>
            <FileButton testId="abstract-file" onFiles={([file]) => openFile(file)}>
              {t.open}
            </FileButton>
            <button title={t.freshHint} onClick={() => begin()}>
              {t.fresh}
            </button>
            <ReportActions summary={reading ? () => summary(reading, shown.person) : null} />
          </div>
        </div>
        {fileNotice}
        <ErrorNotice error={modelError}>
          <button onClick={retry}>{t.retry}</button>
        </ErrorNotice>
        {outdated && (
          <Notice>
            <span>{t.outdated(shown.analysis!.version)}</span>
            <button onClick={() => correct({})}>{t.reanalyse}</button>
          </Notice>
        )}
        <div class="coherence-desk">
          <Editor shown={shown} passage={passage} onFile={openFile} />
          <div class="stack" aria-busy={behind}>
            {results ?? (!modelError && <Waiting error={error} blank={!shown.text.trim()} />)}
          </div>
        </div>
        {/* Always present, or a screen reader would miss the first reading. */}
        <p class="visually-hidden" role="status">
          {reading && headline(reading)}
        </p>
      </div>
      {passage && (
        <Settled>
          <CoherenceReport passage={passage} author={shown.person} />
        </Settled>
      )}
    </>
  );
}

function Results({ passage }: { passage: Passage }): JSX.Element {
  return (
    <>
      <Overall passage={passage} />
      <Breaks reading={passage.reading} />
      <EntityGrid passage={passage} />
      <Details reading={passage.reading} />
    </>
  );
}

/** The passage that the caret is in. */
function usePassage(reading?: Reading): Passage | undefined {
  const last = useRef<Passage | undefined>(undefined);
  const from = reading ? passageStart(reading, sentenceAt(reading, caret.value) ?? 0) : 0;
  return useMemo(
    () => (last.current = reading && passageOf(reading, from, last.current)),
    [reading, from],
  );
}

/** Opens a file's texts, and says what the user should know of it until the text changes. */
function useFile(): [(file: File) => void, JSX.Element | false] {
  const [said, setSaid] = useState<{ words: () => string; failed: boolean; about: string }>();
  const say = (words: () => string, failed = true) =>
    setSaid({ words, failed, about: draft().text });

  async function open(file: File): Promise<void> {
    if (/\.pdf$/i.test(file.name)) return say(() => t.pdf);
    const read = await ask((engine) => engine.cohort.read(file));
    if (read.kind !== "texts") throw { code: `is_${read.kind}` };
    begin(read.entries.map(abstractOf));
    if (read.entries.length > 1) say(() => t.openedMany(read.entries.length), false);
    else setSaid(undefined);
  }

  return [
    (file) => void open(file).catch((error) => say(() => `${file.name}: ${describe(error)}`)),
    said?.about === draft().text && (
      <Notice tone={said.failed ? "bad" : undefined}>{said.words()}</Notice>
    ),
  ];
}

function Waiting({ error, blank }: { error: unknown; blank: boolean }): JSX.Element {
  if (error) {
    const unfinished = errorCode(error) === "too_few_sentences";
    return <Notice tone={unfinished ? undefined : "warn"}>{describe(error)}</Notice>;
  }
  if (!blank) return <p class="muted">{t.working}</p>;
  return (
    <section class="card welcome">
      <h2>{t.welcome}</h2>
      <ol>
        {t.welcomeSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </section>
  );
}
