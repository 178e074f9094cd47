import type { Score, Story, Tally, Unit } from "@pkg/meada";
import { loadRecall, loadScorer, loadWasm } from "../engine/models";

export async function propose(text: string): Promise<Unit[]> {
  return (await loadRecall()).proposeUnits(text);
}

export async function suggest(unit: Unit): Promise<string[]> {
  return (await loadRecall()).suggest(unit);
}

/**
 * Drops blank units and names new ones. Overrides go by id, so no id of a `former` unit is reused.
 * Throws a `StoryError` if the result cannot be scored.
 */
export async function finish(story: Story, former: Unit[]): Promise<Story> {
  const recall = await loadRecall();
  const units = story.unit.filter((unit) => unit.label.trim());
  for (const unit of units) unit.id ||= recall.unitId(unit.label, [...former, ...units]);
  const finished = { ...story, unit: units };
  await write(finished);
  return finished;
}

/** The story's file. Throws a `StoryError` if it cannot be scored. */
export async function write(story: Story): Promise<string> {
  return (await loadWasm()).writeStory(story);
}

export interface Trial {
  text: string;
  score: Score;
  tally: Tally;
}

export async function trial(story: Story, text: string): Promise<Trial> {
  const scorer = await loadScorer(story, "meada");
  const score = scorer.score(text);
  return { text, score, tally: scorer.tally(score, {}) };
}
