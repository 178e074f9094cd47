import type { Retelling, Score, Story, Tally } from "@pkg/meada";
import { loadRecall, loadScorer, loadWasm } from "../engine/models";

export interface Assessment {
  /** The text that the score's spans point into. */
  text: string;
  score: Score;
  version: string;
  automatic: Tally;
  reviewed: Tally;
}

export async function builtIn(): Promise<{ stories: Story[]; version: string }> {
  const recall = await loadRecall();
  return { stories: recall.stories(), version: recall.version };
}

/** Scores a retelling, unless it has a score: a saved one stands whatever the model. */
export async function assess(story: Story, retelling: Retelling): Promise<Assessment> {
  const recall = await loadRecall();
  const scorer = await loadScorer(story, retelling.method);
  const score = retelling.score ?? scorer.score(retelling.text, retelling);
  return {
    text: retelling.text,
    score,
    version: retelling.score ? retelling.version : recall.version,
    automatic: scorer.tally(score, {}),
    reviewed: scorer.tally(score, retelling.overrides),
  };
}

export async function percentRetained(immediate: number, delayed: number): Promise<number | null> {
  return (await loadWasm()).percentRetained(immediate, delayed) ?? null;
}
