import { signal } from "@preact/signals";

export const VIEWS = ["recall", "cohort", "stories", "coherence", "guide"] as const;

export type View = (typeof VIEWS)[number];

/** The address names the view and, in the guide, a section. Never anything of the user's. */
function addressed(): View {
  return VIEWS.find((name) => location.hash.startsWith(`#${name}`)) ?? "recall";
}

export const view = signal(addressed());

addEventListener("hashchange", () => (view.value = addressed()));

export function go(to: View): void {
  view.value = to;
  location.hash = to;
  scrollTo(0, 0);
}
