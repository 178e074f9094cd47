// Published norms belong to the open work. They hold nothing of any patient, so the browser also
// remembers them beyond the tab, and a clinician types them once.

import type { Norms, Story } from "@pkg/meada";
import { updateWork, work } from "../work/store";

const NONE: Norms = { source: "", maximum: null, rows: [] };
const remembered = new Map<string, Norms>();

const keyOf = (story: Story): string => `norms:${story.id}`;

function recall(key: string): Norms {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? NONE;
  } catch {
    return NONE;
  }
}

export function normsOf(story: Story): Norms {
  const { norms } = work.value;
  if (Object.hasOwn(norms, story.id)) return norms[story.id];
  const key = keyOf(story);
  if (!remembered.has(key)) remembered.set(key, recall(key));
  return remembered.get(key)!;
}

/** False if the browser would not remember the change. */
export function editNorms(story: Story, change: Partial<Norms>): boolean {
  const edited = { ...normsOf(story), ...change };
  updateWork({ norms: { ...work.peek().norms, [story.id]: edited } });
  remembered.set(keyOf(story), edited);
  try {
    if (edited.rows.length > 0) localStorage.setItem(keyOf(story), JSON.stringify(edited));
    else localStorage.removeItem(keyOf(story));
    return true;
  } catch {
    return false;
  }
}
