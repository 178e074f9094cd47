// What the Recall view and its report both draw.

import type { Retelling, Span, Story, Unit, UnitScore } from "@pkg/meada";
import { useEffect } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { number, percent } from "../i18n";
import type { Mark } from "../ui/HighlightedText";
import { builtIn, type Moment } from "../work/store";
import type { Assessment } from "./engine";
import { t } from "./messages";
import { edit, retelling as retellingAt } from "./patient";

/** One retelling with its latest result. */
export interface Column {
  moment: Moment;
  retelling: Retelling;
  assessment?: Assessment;
  error?: unknown;
  /** Its score was saved by another version of the models. */
  outdated: boolean;
}

export interface Sheet {
  story?: Story;
  columns: Column[];
  /** As a percentage: `null` if undefined, and absent until both retellings have a score. */
  retained?: number | null;
}

export function useSheet(story: Story | undefined): Sheet {
  const columns = [useColumn("immediate", story), useColumn("delayed", story)];
  const [first, later] = columns.map(({ assessment }) => assessment?.reviewed.total);
  const { value: retained } = useAnswer(
    first === undefined || later === undefined
      ? null
      : (engine) => engine.recall.percentRetained(first, later),
    [first, later],
  );
  return { story, columns, retained };
}

/** All that the results are drawn from. A keystroke changes none of it until the engine answers. */
export function resultInputs({ story, columns, retained }: Sheet): unknown[] {
  const ofColumn = ({ assessment, retelling }: Column) => [
    assessment,
    ...Object.values({ ...retelling, text: retelling.text === "", score: null, version: null }),
  ];
  return [story, retained, ...columns.flatMap(ofColumn)];
}

function useColumn(moment: Moment, story: Story | undefined): Column {
  const retelling = retellingAt(moment);
  const { text, method, speaker, one_sentence_per_line, overrides, score, version } = retelling;
  const outdated = score !== null && version !== builtIn.value.version;
  const { value, error } = useAnswer(
    story && text
      ? async (engine) => ({ story, retelling, ...(await engine.recall.assess(story, retelling)) })
      : null,
    [story, text, method, speaker, one_sentence_per_line, overrides, outdated],
  );
  // A fresh score joins the work after painting, unless the retelling has changed again.
  useEffect(() => {
    const now = retellingAt(moment);
    const fresh = value?.version === builtIn.value.version && value.story === story;
    if (fresh && !now.score && scoredAlike(now, value.retelling)) {
      edit(moment, { score: value.score, version: value.version });
    }
  }, [value, score]);
  const assessment = value?.story === story ? value : undefined;
  return { moment, retelling, assessment, error, outdated };
}

function scoredAlike(a: Retelling, b: Retelling): boolean {
  const inputs = ["text", "story", "method", "speaker", "one_sentence_per_line"] as const;
  return inputs.every((input) => a[input] === b[input]);
}

/** A unit's standing in one retelling. */
export interface Verdict {
  unit: Unit;
  automatic: UnitScore;
  recalled: boolean;
  /** The clinician has ruled on it, whether or not against the automatic score. */
  decided: boolean;
  changed: boolean;
  /** Doubtful, and not yet ruled on. */
  pending: boolean;
  quote: string;
}

/** As much of a column as its verdicts need. */
type Judged = { retelling: Retelling; assessment?: Pick<Assessment, "text" | "score"> };

/** One for each of the story's units, or none while there is no score. */
export function verdicts(story: Story, { retelling, assessment }: Judged): Verdict[] {
  if (!assessment) return [];
  return assessment.score.units.map((automatic, at) => {
    const decided = Object.hasOwn(retelling.overrides, automatic.id);
    const recalled = decided ? retelling.overrides[automatic.id] : automatic.recalled;
    return {
      unit: story.unit[at],
      automatic,
      recalled,
      decided,
      changed: recalled !== automatic.recalled,
      pending: automatic.doubtful && !decided,
      quote: quote(assessment.text, automatic.evidence),
    };
  });
}

/** In characters. A quotation reads better with the few words between its own. */
const SHORT_GAP = 14;

function quote(text: string, spans: Span[]): string {
  const phrases = bridge(spans, (start, end) => end - start <= SHORT_GAP);
  return phrases.map(({ start, end }) => text.slice(start, end)).join(" … ");
}

/** Joins each span to the one before it, where the gap between them `closes`. */
function bridge(spans: Span[], closes: (start: number, end: number) => boolean): Span[] {
  const joined: Span[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (last && last.end <= span.start && closes(last.end, span.start)) last.end = span.end;
    else joined.push({ ...span });
  }
  return joined;
}

/** The evidence and what was left out, with the evidence of the `active` units picked out. */
export function marks(story: Story, column: Judged, active: string[] = []): Mark[] {
  const text = column.assessment?.text ?? "";
  const phrases = (spans: Span[]) => bridge(spans, (start, end) => text.slice(start, end) === " ");
  const evidence = verdicts(story, column).flatMap(({ automatic, pending, recalled }) => {
    const kind = pending ? "doubtful" : recalled ? "evidence" : "refused";
    const classes = active.includes(automatic.id) ? `${kind} active` : kind;
    return phrases(automatic.evidence).map((span) => ({ ...span, class: classes }));
  });
  const leftOut = phrases(column.assessment?.score.left_out ?? []);
  return [...evidence, ...leftOut.map((span) => ({ ...span, class: "left-out" }))];
}

export function outOf(total: number, maximum: number): string {
  return `${number(total)} / ${number(maximum)}`;
}

export function retention(retained: number | null): string {
  return retained === null ? t.retentionUndefined : percent(retained / 100);
}
