// What is picked out, both in the text and in the grid.

import { batch, signal } from "@preact/signals";
import { entityAt, entityOf, type Entity, type Passage } from "./passage";

/** Where the writer last was in the text. It decides the current sentence and passage. */
export const caret = signal<number | null>(null);

/** The last move of the caret made from outside the text box, which must scroll to it. */
export const jump = signal({ focus: false });

/** A lemma of the entity under the pointer, or of the one whose column has focus. */
export const pointed = signal<string | null>(null);

/** A lemma of the entity whose panel is open. */
export const opened = signal<string | null>(null);

export function pickedEntity(passage: Passage): Entity | undefined {
  return entityOf(passage, pointed.value ?? opened.value) ?? entityAt(passage, caret.value);
}

export function jumpTo(offset: number, { focus = false } = {}): void {
  batch(() => {
    caret.value = offset;
    jump.value = { focus };
  });
}

export function clearFocus(): void {
  batch(() => (caret.value = pointed.value = opened.value = null));
}
