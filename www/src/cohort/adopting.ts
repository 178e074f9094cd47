// Gives the cohort's story what was learnt from the cohort.

import type { Story } from "@pkg/meada";
import { batch } from "@preact/signals";
import { addStory, isBuiltIn } from "../stories/add";
import { putStory, updateWork, work } from "../work/store";
import { choose } from "./choice";

/** Marks a score as older than its story's model, wherever its version is shown or exported. */
const SUPERSEDED = "+superseded";

/**
 * A built-in story stays as it is, and its cohort moves to the user's copy. No score changes, but
 * if the units' model has, they are all marked as older than it. Returns the story's id.
 */
export function adopt(
  story: Story,
  change: Pick<Story, "unit"> | Pick<Story, "reference">,
): string {
  return batch(() => {
    const changed = { ...story, ...change };
    const { id } = isBuiltIn(story) ? addStory(changed) : changed;
    if (id === story.id) putStory(changed, { rescore: false });
    const { retellings, norms = {} } = work.peek();
    updateWork({
      norms: Object.hasOwn(norms, story.id) ? { ...norms, [id]: norms[story.id] } : norms,
      retellings: retellings.map((retelling) => {
        if (retelling.story !== story.id) return retelling;
        const { version, method, score } = retelling;
        const superseded =
          "unit" in change && score && method === "meada" && !version.endsWith(SUPERSEDED);
        return { ...retelling, story: id, version: superseded ? version + SUPERSEDED : version };
      }),
    });
    choose({ story: id });
    return id;
  });
}
