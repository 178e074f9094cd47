import type { JSX } from "preact";
import { marked } from "../ui/HighlightedText";
import { Report } from "../ui/Report";
import { Break } from "./Breaks";
import { corrections } from "./corrections";
import { GridTable, RoleLegend } from "./GridTable";
import { t } from "./messages";
import { headline, Overall } from "./Overall";
import { foremost, marks, type Passage } from "./passage";
import { breaks, bySuspicion, type Reading } from "./reading";
import { explain } from "./reasons";

/** What fits on one page: beside an abstract and its grid, and without a chapter's. */
const BREAKS_WITH_TEXT = 4;
const BREAKS_ALONE = 12;
const COLUMNS = 20;
const CHARACTERS = 8000;

/** Rough heights on A4, in rem, erring high. */
const HEIGHT = { page: 72, overall: 13, heading: 9, row: 1.25, breakPair: 11, character: 1 / 80 };

/** The likeliest breaks in the order of the text, and how many others there are. */
function likeliest(reading: Reading, count: number): [number[], number] {
  const found = bySuspicion(reading, breaks(reading));
  return [found.slice(0, count).sort((a, b) => a - b), Math.max(0, found.length - count)];
}

export function CoherenceReport({
  passage,
  author,
}: {
  passage: Passage;
  author: string;
}): JSX.Element {
  const { reading, entities } = passage;
  const whole = passage.whole && reading.text.length <= CHARACTERS;
  const [listed, others] = likeliest(reading, whole ? BREAKS_WITH_TEXT : BREAKS_ALONE);
  const made = corrections(reading.text, reading.options).map(({ description }) => description);
  const recurring = entities.filter((entity) => entity.recurs);
  const height =
    HEIGHT.overall +
    HEIGHT.breakPair * Math.ceil(listed.length / 2) +
    HEIGHT.character * made.join().length +
    (whole ? HEIGHT.character * reading.text.length + HEIGHT.heading + HEIGHT.row * passage.to : 0);
  return (
    <Report title={t.title} version={reading.analysis.version}>
      <div class="coherence stack" style={{ zoom: Math.min(1, HEIGHT.page / height) }}>
        {author && <strong>{author}</strong>}
        <Overall passage={passage} />
        {whole && (
          <p class="coherence-printed" lang="pt-BR">
            {marked(reading.text, marks(passage))}
          </p>
        )}
        <div class="breaks-printed">
          {listed.map((at) => (
            <Break key={at} reading={reading} at={at} />
          ))}
        </div>
        {others > 0 && <p>{t.otherBreaks(others)}</p>}
        {whole && (
          <>
            <GridTable passage={passage} columns={foremost(recurring, COLUMNS)} />
            <RoleLegend />
          </>
        )}
        {made.length > 0 && (
          <p class="small">
            <strong>{t.corrections}:</strong> {made.join("; ")}.
          </p>
        )}
      </div>
    </Report>
  );
}

/** A few lines to paste into a message to the writer. */
export function summary(reading: Reading, author: string): string {
  const { percentile, version } = reading.analysis;
  const [listed, others] = likeliest(reading, BREAKS_ALONE);
  const findings = (at: number) => explain(reading, at).map(({ finding }) => finding);
  const made = corrections(reading.text, reading.options).map(({ description }) => description);
  return [
    `${t.title}${author && `: ${author}`}.`,
    `${headline(reading)}. ${t.percentile(percentile)}: ${t.percentileMeaning(percentile)}`,
    ...listed.map((at) => `${t.sentence(at + 1)}: ${findings(at).join(" ")}`),
    others > 0 && t.otherBreaks(others),
    made.length > 0 && `${t.corrections}: ${made.join("; ")}.`,
    t.caveat,
    `Meada ${version}.`,
  ]
    .filter(Boolean)
    .join("\n");
}
