import type { Analysis, CoherenceOptions, Span } from "@pkg/meada";

/** An analysis with what it was made from, which lags the text box while the engine works. */
export interface Reading {
  text: string;
  options: CoherenceOptions;
  analysis: Analysis;
}

/** The words of a span on one line, however the source wrapped them. */
export function quote({ text }: Reading, { start, end }: Span, limit = Infinity): string {
  const words = text.slice(start, end).replace(/\s+/g, " ");
  return words.length <= limit ? words : `${words.slice(0, limit).replace(/ \S*$/, "")}…`;
}

/** The sentences at which the thread breaks. */
export function breaks({ analysis }: Reading): number[] {
  return analysis.sentences.flatMap(({ reasons }, at) => (reasons.length ? at : []));
}

/** Some sentences, the one least likely to fit first. */
export function bySuspicion({ analysis }: Reading, sentences: number[]): number[] {
  const probability = (at: number) => analysis.sentences[at].break_probability;
  return sentences.toSorted((a, b) => probability(b) - probability(a));
}

/** The last sentence that starts at or before an offset. */
export function sentenceAt({ analysis }: Reading, offset: number | null): number | null {
  if (offset === null) return null;
  const at = analysis.sentences.findLastIndex(({ span }) => span.start <= offset);
  return at < 0 ? null : at;
}
