import type { Discourse, Norms, Person, Score, Screening, Story, Tally, ZScore } from "@pkg/meada";
import { loadCoherence, loadRecall, loadWasm } from "../engine/models";

export async function screen(story: Story, tally: Tally, person: Person): Promise<Screening> {
  return (await loadWasm()).screen(story, tally, person);
}

export async function zScore(norms: Norms, tally: Tally, person: Person): Promise<ZScore> {
  return (await loadWasm()).zScore(norms, tally, person);
}

export async function discourse(
  story: Story,
  text: string,
  score: Score,
  overrides: Record<string, boolean>,
): Promise<Discourse> {
  return (await loadRecall()).discourse(story, text, score, overrides);
}

/** Apart from the other measures, because it has to wait for Coherence's models. */
export async function coherence(text: string, score: Score): Promise<number | null> {
  return (await loadCoherence()).ofRetelling(text, score) ?? null;
}
