// The open work, which every view shares. Treat it as immutable, and change it through here.

import type { Abstract, Retelling, Story, Work } from "@pkg/meada";
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import { ask } from "../engine/client";
import { tabSignal } from "./tab";

export const MOMENTS = ["immediate", "delayed"] as const;

export type Moment = (typeof MOMENTS)[number];

/** One person's retellings, as indices into the work's. */
export type Selection = Record<Moment, number | null>;

export const NOBODY: Selection = { immediate: null, delayed: null };
export const NO_WORK: Required<Work> = {
  format: 1,
  stories: [],
  retellings: [],
  abstracts: [],
  norms: {},
};

const current = tabSignal("work", NO_WORK);
const changed = tabSignal("changed", false);

export const work: ReadonlySignal<Required<Work>> = current;

/** The patient shown in Recall. */
export const selection = tabSignal("selection", NOBODY);

/** The text shown in Coherence, as an index into the work's abstracts. */
export const shownAbstract = tabSignal<number | null>("abstract", null);

/** Whether closing the tab would lose something. */
export const unsaved = computed(() => {
  const { stories, retellings, abstracts } = work.value;
  const written = (entry: { text: string }) => entry.text.trim() !== "";
  return (
    changed.value && (stories.length > 0 || retellings.some(written) || abstracts.some(written))
  );
});

/** Texts are edited in place or appended, so only a removal moves the one at an index. */
function follow<T>(at: number | null, before: T[], after: T[]): number | null {
  if (at === null || after.length >= before.length) return at;
  const found = after.indexOf(before[at]);
  return found < 0 ? null : found;
}

export function updateWork(change: Partial<Work>): void {
  const before = work.peek();
  const after = { ...before, ...change };
  batch(() => {
    if (after.retellings.length < before.retellings.length) {
      const moved = (moment: Moment) =>
        follow(selection.peek()[moment], before.retellings, after.retellings);
      selection.value = { immediate: moved("immediate"), delayed: moved("delayed") };
    }
    shownAbstract.value = follow(shownAbstract.peek(), before.abstracts, after.abstracts);
    current.value = after;
    changed.value = true;
  });
}

/** Part of any change to a retelling that calls for a new score and review. Overrides are kept. */
export const RESCORE = { score: null, reviewed: false };

export function updateAbstract(at: number, change: Partial<Abstract>): void {
  const { abstracts } = work.peek();
  updateWork({ abstracts: abstracts.with(at, { ...abstracts[at], ...change }) });
}

export function updateRetelling(at: number, change: Partial<Retelling>): void {
  const { retellings } = work.peek();
  updateWork({ retellings: retellings.with(at, { ...retellings[at], ...change }) });
}

/** Puts saved work, or `NO_WORK`, in place of the open one. */
export function replaceWork(opened: Work, shown: Selection = NOBODY): void {
  batch(() => {
    current.value = { ...NO_WORK, ...opened };
    selection.value = shown;
    shownAbstract.value = opened.abstracts.length ? opened.abstracts.length - 1 : null;
    changed.value = false;
  });
}

export function markSaved(): void {
  changed.value = false;
}

/** What the engine comes with: the built-in stories and the name of its models. */
export const builtIn = signal<{ stories: Story[]; version: string; error?: unknown }>({
  stories: [],
  version: "",
});

export function loadBuiltIn(): void {
  ask((engine) => engine.recall.builtIn()).then(
    (loaded) => (builtIn.value = loaded),
    (error: unknown) => (builtIn.value = { ...builtIn.peek(), error }),
  );
}

const ownStories = computed(() => work.value.stories);

/** The built-in stories, then the user's. One of theirs with a built-in's id takes its place. */
export const stories = computed(() => {
  const all = [...builtIn.value.stories, ...ownStories.value];
  return [...new Map(all.map((story) => [story.id, story])).values()];
});

export function storyById(id: string): Story | undefined {
  return stories.value.find((story) => story.id === id);
}

/** Adds or replaces one of the user's stories, and drops its scores so that they are made anew. */
export function putStory(story: Story, { rescore = true } = {}): void {
  const { stories, retellings } = work.peek();
  const at = stories.findIndex(({ id }) => id === story.id);
  updateWork({
    stories: at < 0 ? [...stories, story] : stories.with(at, story),
    retellings: retellings.map((retelling) =>
      rescore && retelling.story === story.id ? { ...retelling, ...RESCORE } : retelling,
    ),
  });
}
