// The text on screen: an abstract of the open work, which joins it once it is edited.

import type { Abstract, CoherenceOptions, Entry } from "@pkg/meada";
import { batch } from "@preact/signals";
import { shownAbstract, updateAbstract, updateWork, work } from "../work/store";
import { followEdit, UNCORRECTED } from "./corrections";
import { EXAMPLE } from "./example";
import { clearFocus } from "./focus";

const BLANK: Abstract = {
  source: "",
  section: null,
  row: null,
  person: "",
  text: "",
  options: { one_sentence_per_line: false, ...UNCORRECTED },
  analysis: null,
};

export function abstractOf(entry: Entry): Abstract {
  const { source, section, row, person, text, one_sentence_per_line } = entry;
  const options = { one_sentence_per_line, ...UNCORRECTED };
  return { source, section, row, person, text, options, analysis: null };
}

export function draft(): Abstract {
  return work.value.abstracts[shownAbstract.value ?? -1] ?? BLANK;
}

export function edit(change: Partial<Abstract>): void {
  if (shownAbstract.value === null) add([{ ...BLANK, ...change }]);
  else updateAbstract(shownAbstract.value, change);
}

export function write(text: string): void {
  const before = draft();
  edit({ text, options: followEdit(before.options, before.text, text), analysis: null });
}

export function correct(change: Partial<CoherenceOptions>): void {
  edit({ options: { ...draft().options, ...change }, analysis: null });
}

function add(added: Abstract[]): void {
  const { abstracts } = work.value;
  batch(() => {
    updateWork({ abstracts: [...abstracts, ...added] });
    shownAbstract.value = abstracts.length;
  });
}

/** Takes the shown text out of the work if it is blank or the invented example. */
export function discardUnreal(): void {
  const worthless = (text: string) => !text.trim() || text === EXAMPLE;
  const shown = draft();
  if (shown === BLANK || !worthless(shown.text)) return;
  updateWork({ abstracts: work.value.abstracts.filter((kept) => kept !== shown) });
}

/** Shows the first of some new texts, or an empty box. The previous one stays in the cohort. */
export function begin(texts: Abstract[] = []): void {
  batch(() => {
    discardUnreal();
    clearFocus();
    if (texts.length) add(texts);
    else shownAbstract.value = null;
  });
}

export function showExample(): void {
  begin([{ ...BLANK, text: EXAMPLE }]);
}
