// Which of the work's texts the view is about, and so what new files are taken for.

import { computed } from "@preact/signals";
import { stories, storyById, work } from "../work/store";
import { tabSignal } from "../work/tab";
import { openings } from "./saving";

export const KINDS = ["retellings", "abstracts"] as const;

export type Kind = (typeof KINDS)[number];

const choice = tabSignal<{ kind?: Kind; story?: string }>("cohort", {});

/** Until the user chooses, it is whatever the work holds. */
export const kind = computed((): Kind => {
  const { retellings, abstracts } = work.value;
  return choice.value.kind ?? (abstracts.length && !retellings.length ? "abstracts" : "retellings");
});

/** Absent while the built-in stories are loading. */
export const story = computed(
  () =>
    storyById(choice.value.story ?? "") ??
    storyById(work.value.retellings.at(-1)?.story ?? "") ??
    stories.value.at(0),
);

export function choose(change: { kind?: Kind; story?: string }): void {
  choice.value = { kind: kind.peek(), story: story.peek()?.id, ...change };
}

openings.subscribe((count) => {
  if (count) choice.value = {};
});
