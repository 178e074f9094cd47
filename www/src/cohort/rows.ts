// One story's retellings, with the figures that the engine draws from them.

import type { Retelling, Story, UnitScore, Work } from "@pkg/meada";
import { useMemo } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { go } from "../shell/route";
import { MOMENTS, NOBODY, selection, work } from "../work/store";
import type { TextRow } from "./common";
import type { Digest, Figures } from "./engine";

/** Its `pair` has indices into the work. */
export interface Row extends TextRow<Retelling>, Figures {}

function digest({ source, person, moment, group, story, score, overrides }: Retelling): Digest {
  const review = score && Object.keys(overrides).length ? { score, overrides } : undefined;
  return { source, person, moment, group, story, automatic: score?.total ?? null, review };
}

/** The texts are always the work's. Their figures follow a moment later. */
export function useRows(story: Story): { rows: Row[]; error?: unknown } {
  const { retellings } = work.value;
  const own = useMemo(
    () =>
      retellings.map((text, at) => ({ text, at })).filter(({ text }) => text.story === story.id),
    [retellings, story.id],
  );
  const { value, error } = useAnswer(
    async (engine) => ({
      own,
      figures: await engine.cohort.figures(
        story,
        own.map(({ text }) => digest(text)),
      ),
    }),
    [own, story],
  );
  const rows = useMemo(() => {
    const valid = value && value.own.length === own.length ? value : undefined;
    const inWork = (place: number | null) => (place === null ? null : own[place].at);
    return own.map(({ text, at }, place): Row => {
      const alone = { ...NOBODY, [text.moment ?? "immediate"]: at };
      if (valid?.own[place].text.score !== text.score)
        return { text, at, total: null, retained: null, pair: alone };
      const { total, retained, pair } = valid.figures[place];
      return {
        text,
        at,
        total,
        retained,
        pair: { immediate: inWork(pair.immediate), delayed: inWork(pair.delayed) },
      };
    });
  }, [own, value]);
  return { rows, error };
}

/** Shows the row's person in Recall, for a full review and the report. */
export function open({ pair }: Row): void {
  selection.value = pair;
  go("recall");
}

/** The indices of the row's retelling and of its person's other one. */
export function both({ pair }: Row): number[] {
  return MOMENTS.flatMap((moment) => pair[moment] ?? []);
}

/** The doubtful units that nobody has ruled on. */
export function doubts({ score, overrides, reviewed }: Retelling): UnitScore[] {
  if (!score || reviewed) return [];
  return score.units.filter(({ id, doubtful }) => doubtful && !Object.hasOwn(overrides, id));
}

export function isDecided({ reviewed, overrides }: Retelling): boolean {
  return reviewed || Object.keys(overrides).length > 0;
}

/** The work with only these retellings, for the engine. */
export function workOf(rows: Row[]): Work {
  return { ...work.peek(), abstracts: [], retellings: rows.map(({ text }) => text) };
}
