import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ErrorNotice, Notice } from "../ui/Notice";
import { builtIn, unsaved, work } from "../work/store";
import { kind } from "./choice";
import { receipt, refusal } from "./importing";
import { t } from "./messages";
import { reading, scoring, stopped } from "./progress";
import { saveWork } from "./saving";
import { breakdown, isWaiting, rescore, resume, scoreWaiting, type Text } from "./scoring";

/** Keeps the cohort scored, and tells how that stands. */
export function Status(): JSX.Element {
  const texts: Text[] = work.value[kind.value];
  const waiting = texts.filter(isWaiting).length;
  const [ready, running] = [builtIn.value.version !== "", scoring.value !== null];
  useEffect(() => {
    if (ready && waiting) void scoreWaiting(kind.value);
    else if (!running && !reading.value) stopped.value = false;
  }, [ready, running, waiting, kind.value, stopped.value, !reading.value]);
  const last = receipt.value;
  const again = <button onClick={() => resume(kind.value)}>{t.resume}</button>;
  return (
    <>
      <ProgressBar />
      <p role="status" class="receipt muted small" data-testid="receipt">
        {last === "cancelled" ? t.cancelled : last && t.receipt(last.added, last.repeated)}
      </p>
      <ErrorNotice error={refusal.value} />
      <ErrorNotice error={breakdown.value}>{again}</ErrorNotice>
      {stopped.value && waiting > 0 && !running && (
        <Notice tone="warn">
          <span>{t.stopped(waiting)}</span>
          {again}
        </Notice>
      )}
      {unsaved.value && !waiting && outgrowsTab() && (
        <Notice tone="warn">
          <span>{t.tooLargeForTab}</span>
          <button onClick={saveWork}>{t.saveNow}</button>
        </Notice>
      )}
    </>
  );
}

function ProgressBar(): JSX.Element | null {
  const job = reading.value ?? scoring.value;
  if (!job) return null;
  const label = reading.value ? t.reading : t.scoring;
  return (
    <div class="card row progress" data-testid="progress">
      <span>{label}</span>
      <progress
        aria-label={label}
        max={job.total || 1}
        value={job.total > 1 ? job.done : undefined}
      />
      {job.total > 1 && <span class="muted small">{t.outOf(job.done, job.total)}</span>}
      <button onClick={() => (stopped.value = true)}>{t.cancel}</button>
    </div>
  );
}

/** In characters, a little under what browsers give sessionStorage. */
const TAB_ROOM = 4_000_000;
const SAMPLED = 50;

/** Judged from a sample, as writing out the whole work would stall the page. */
function outgrowsTab(): boolean {
  const texts = [...work.value.retellings, ...work.value.abstracts];
  const step = Math.ceil(texts.length / SAMPLED);
  return step * JSON.stringify(texts.filter((_, at) => at % step === 0)).length > TAB_ROOM;
}

/** Offers new scores for texts whose saved ones came from another model. */
export function Outdated({ texts }: { texts: Text[] }): JSX.Element | null {
  if (!texts.length || scoring.value) return null;
  return (
    <Notice>
      <span data-testid="outdated">
        {t.outdated(texts.length)} {kind.value === "retellings" && t.reviewsStay}
      </span>
      <button onClick={() => rescore(kind.value, texts)}>{t.rescore}</button>
    </Notice>
  );
}
