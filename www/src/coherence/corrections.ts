// The writer's corrections of sentences and entities, as changes to the analyser's options.

import type { CoherenceOptions, Mention } from "@pkg/meada";
import { difference } from "../ui/HighlightedText";
import { t } from "./messages";

/** The options with every default filled in. */
type Options = Required<CoherenceOptions>;
type Change = Partial<Options>;

export const UNCORRECTED = { splits: [], joins: [], merged: [], separated: [] };

/** How many characters on each side of a boundary are enough to find it again. */
const CONTEXT = 12;

function filled(options: CoherenceOptions): Options {
  return { one_sentence_per_line: false, ...UNCORRECTED, ...options };
}

function without<T>(items: T[], gone: T): T[] {
  return items.filter((item) => item !== gone);
}

export function split(options: CoherenceOptions, at: number): Change {
  const { splits, joins } = filled(options);
  return joins.includes(at) ? { joins: without(joins, at) } : { splits: [...splits, at] };
}

export function join(options: CoherenceOptions, at: number): Change {
  const { splits, joins } = filled(options);
  return splits.includes(at) ? { splits: without(splits, at) } : { joins: [...joins, at] };
}

export function merge(options: CoherenceOptions, a: string, b: string): Change {
  return { merged: [...filled(options).merged, [a, b]] };
}

export function separate(options: CoherenceOptions, { lemma, link }: Mention): Change {
  const { merged, separated } = filled(options);
  if (link === "writer") return { merged: merged.filter((pair) => !pair.includes(lemma)) };
  return { separated: [...without(separated, lemma), lemma] };
}

/** Keeps each corrected boundary before the word that it was set at. */
export function followEdit(options: CoherenceOptions, before: string, after: string): Options {
  const { splits, joins, ...rest } = filled(options);
  if (!splits.length && !joins.length) return filled(options);
  const { head, tail } = difference(before, after);

  function moved(at: number): number | undefined {
    if (at >= before.length - tail && at > head) return at + after.length - before.length;
    if (at <= head) return at;
    // Inside what changed, as when a revised text is pasted over the old one.
    const lead = before.slice(Math.max(0, at - CONTEXT), at);
    const context = lead + before.slice(at, at + CONTEXT);
    const found = after.indexOf(context);
    if (found >= 0 && found === after.lastIndexOf(context)) return found + lead.length;
  }

  function follow(offsets: number[]): number[] {
    const followed = offsets.flatMap((old) => {
      const at = moved(old);
      const gap = at === undefined ? -1 : after.slice(at).search(/\S/);
      return gap < 0 ? [] : at! + gap;
    });
    return [...new Set(followed)];
  }

  return { ...rest, splits: follow(splits), joins: follow(joins) };
}

/** The word that the caret is in or, between words, the next one. */
export function wordAt(text: string, caret: number): { start: number; word: string } | undefined {
  let start = caret;
  if (/\S/.test(text[start] ?? "")) while (start > 0 && /\S/.test(text[start - 1])) start--;
  const next = /\S{1,24}/gu;
  next.lastIndex = start;
  const found = next.exec(text);
  return found ? { start: found.index, word: found[0] } : undefined;
}

export interface Correction {
  description: string;
  undo: Change;
}

export function corrections(text: string, options: CoherenceOptions): Correction[] {
  const { splits, joins, merged, separated } = filled(options);
  const word = (at: number) => wordAt(text, at)?.word ?? "";
  return [
    ...splits.map((at) => ({ description: t.didSplit(word(at)), undo: join(options, at) })),
    ...joins.map((at) => ({ description: t.didJoin(word(at)), undo: split(options, at) })),
    ...merged.map((pair) => ({
      description: t.didMerge(...pair),
      undo: { merged: without(merged, pair) },
    })),
    ...separated.map((lemma) => ({
      description: t.didSeparate(lemma),
      undo: { separated: without(separated, lemma) },
    })),
  ];
}
