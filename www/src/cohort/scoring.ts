// Scores the texts of the work that have no score, and those that the user asks to have scored anew.

import type { Abstract, Retelling } from "@pkg/meada";
import { batch, signal } from "@preact/signals";
import { ask, type Engine } from "../engine/client";
import { errorCode } from "../i18n/errors";
import { storyById, updateWork, work } from "../work/store";
import type { Kind } from "./choice";
import type { Outcome } from "./engine";
import { chunks, inTurn, scoring, stopped } from "./progress";

export type Text = Retelling | Abstract;

interface Task {
  at: number;
  text: Text;
}

/** Characters sent at once: some tens of milliseconds of the engine's time. */
const CHUNK = 40_000;

const causes = new WeakMap<Text, unknown>();
const asked = new WeakSet<Text>();
/** Changes whenever `causes` does. */
const failures = signal(0);

/** A failure of the engine itself, which stops all scoring. */
export const breakdown = signal<unknown>(null);

/** Why a text could not be scored. Any change to it makes for a new try. */
export function causeOf(text: Text): unknown {
  return failures.value ? causes.get(text) : undefined;
}

export function isScored(text: Text): boolean {
  return ("analysis" in text ? text.analysis : text.score) !== null;
}

export function isWaiting(text: Text): boolean {
  return (!isScored(text) || asked.has(text)) && !causeOf(text);
}

/** Changes whose a text is, which has no bearing on its score. */
export function describeText(kind: Kind, at: number, change: Partial<Retelling>): void {
  const texts: Text[] = work.peek()[kind];
  const changed = { ...texts[at], ...change };
  if (causes.has(texts[at])) causes.set(changed, causes.get(texts[at]));
  updateWork({ [kind]: texts.with(at, changed) });
}

/** Each text keeps its score until the new one is there. */
export function rescore(kind: Kind, texts: Text[]): void {
  for (const text of texts) {
    asked.add(text);
    causes.delete(text);
  }
  resume(kind);
}

export function resume(kind: Kind): void {
  stopped.value = false;
  breakdown.value = null;
  void scoreWaiting(kind);
}

export async function scoreWaiting(kind: Kind): Promise<void> {
  if (scoring.peek() || stopped.peek() || breakdown.peek()) return;
  const texts: Text[] = work.peek()[kind];
  const tasks = texts.map((text, at) => ({ text, at })).filter(({ text }) => isWaiting(text));
  if (!tasks.length) return;
  let [done, stored, ready] = [0, 0, new Map<Task, Outcome<Partial<Text>>>()];
  const keep = () => {
    store(kind, ready);
    [stored, ready] = [performance.now(), new Map()];
  };
  scoring.value = { done, total: tasks.length };
  const runs = chunks(
    tasks.sort(byScorer),
    ({ text }) => text.text.length + 200,
    CHUNK,
    (a, b) => !byScorer(a, b),
  );
  const halted = () => stopped.peek() || Boolean(breakdown.peek());
  await inTurn(runs, halted, async (run) => {
    const current = run.filter((task) => stands(kind, task));
    try {
      const outcomes = current.length ? await score(current.map(({ text }) => text)) : [];
      outcomes.forEach((outcome, at) => ready.set(current[at], outcome));
    } catch (error) {
      breakdown.value = error;
    }
    scoring.value = { done: (done += run.length), total: tasks.length };
    // Each store redraws the table, which takes the longer the more texts there are.
    if (performance.now() - stored > 200 + texts.length / 10) keep();
  });
  batch(() => {
    keep();
    scoring.value = null;
  });
  // Texts may have come in, or changed, meanwhile.
  await scoreWaiting(kind);
}

function byScorer(a: Task, b: Task): number {
  const [first, second] = [a, b].map(({ text }) =>
    "story" in text ? `${text.method} ${text.story}` : "",
  );
  return first < second ? -1 : Number(first > second);
}

async function score(texts: Text[]): Promise<Outcome<Partial<Text>>[]> {
  const story = "story" in texts[0] ? storyById(texts[0].story) : undefined;
  const call = (engine: Engine): Promise<Outcome<Partial<Text>>[]> =>
    story
      ? engine.cohort.score(story, texts as Retelling[])
      : engine.cohort.analyse(texts as Abstract[]);
  try {
    return await ask(call);
  } catch (error) {
    if (errorCode(error) !== "engine_crashed") throw error;
    if (texts.length === 1) return [{ error }];
    // One by one, so that only the text that brings the engine down is left unscored.
    const outcomes = [];
    for (const text of texts) outcomes.push(...(await score([text])));
    return outcomes;
  }
}

/** False once the task's text has changed, moved or gone. */
function stands(kind: Kind, { at, text }: Task): boolean {
  return work.peek()[kind][at] === text;
}

function store(kind: Kind, outcomes: Map<Task, Outcome<Partial<Text>>>): void {
  const texts: Text[] = [...work.peek()[kind]];
  const current = [...outcomes].filter(([task]) => stands(kind, task));
  batch(() => {
    for (const [{ at, text }, outcome] of current) {
      if ("value" in outcome) texts[at] = { ...text, ...outcome.value } as Text;
      else {
        causes.set(text, outcome.error);
        failures.value++;
      }
    }
    if (current.some(([, outcome]) => "value" in outcome)) updateWork({ [kind]: texts });
  });
}
