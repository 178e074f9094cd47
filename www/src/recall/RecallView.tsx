import "./recall.css";

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ScreeningPanel } from "../screening/ScreeningPanel";
import { ErrorNotice } from "../ui/Notice";
import { ReportActions, Settled } from "../ui/Report";
import { builtIn, loadBuiltIn, storyById } from "../work/store";
import { Checklist } from "./Checklist";
import { Doubts } from "./Doubts";
import { t } from "./messages";
import { discardUnreal, newPatient, patient, showExample } from "./patient";
import { AdvancedOptions, PatientForm } from "./PatientForm";
import { RecallReport } from "./RecallReport";
import { resultInputs, useSheet, type Sheet } from "./sheet";
import { summary } from "./summary";
import { Totals } from "./Totals";
import { Legend, Transcript } from "./Transcript";

export function RecallView(): JSX.Element {
  const story = storyById(patient().story);
  const sheet = useSheet(story);
  const scored = sheet.columns.some((column) => column.assessment);
  const results = useMemo(() => <Results sheet={sheet} />, resultInputs(sheet));
  useEffect(() => discardUnreal, []);
  return (
    <>
      <div class="recall stack">
        <div class="row spread">
          <h1>{t.title}</h1>
          <div class="row">
            <button data-testid="example" onClick={showExample}>
              {t.example}
            </button>
            <button data-testid="new-patient" title={t.newPatientHint} onClick={newPatient}>
              {t.newPatient}
            </button>
            <ReportActions summary={story && scored ? () => summary(story, sheet) : null} />
          </div>
        </div>
        <ErrorNotice error={builtIn.value.error}>
          <button onClick={loadBuiltIn}>{t.retry}</button>
        </ErrorNotice>
        <PatientForm />
        <div class="recall-desk">
          <div class="recall-texts stack">
            {sheet.columns.map((column) => (
              <Transcript key={column.moment} story={story} column={column} />
            ))}
            <Legend />
            <AdvancedOptions />
          </div>
          {results}
        </div>
      </div>
      {story && scored && (
        <Settled>
          <RecallReport story={story} sheet={sheet} />
        </Settled>
      )}
    </>
  );
}

function Results({ sheet }: { sheet: Sheet }): JSX.Element {
  const { story, columns } = sheet;
  if (!story) return <p class="muted">{!builtIn.value.error && t.loading}</p>;
  const scored = columns.some((column) => column.assessment);
  return (
    <div class="stack">
      {scored && (
        <section class="card scroll" tabIndex={0} aria-label={t.totals} data-testid="totals">
          <Totals sheet={sheet} />
        </section>
      )}
      <Doubts story={story} columns={columns} />
      <Checklist story={story} columns={columns} />
      {scored && <ScreeningPanel story={story} columns={columns} />}
    </div>
  );
}
