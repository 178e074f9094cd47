// Long jobs, done a little at a time so that the page answers and the user can stop them.

import { signal } from "@preact/signals";

export interface Progress {
  done: number;
  total: number;
}

export const reading = signal<Progress | null>(null);
export const scoring = signal<Progress | null>(null);

/** The user has stopped the job. What is unscored stays so until they resume. */
export const stopped = signal(false);

/** Runs of items of about `budget` in weight. Items that are not `alike` never share one. */
export function chunks<T>(
  items: T[],
  weight: (item: T) => number,
  budget: number,
  alike: (a: T, b: T) => boolean = () => true,
): T[][] {
  const runs: T[][] = [];
  let room = 0;
  for (const item of items) {
    if (room <= 0 || !alike(runs.at(-1)![0], item)) {
      runs.push([]);
      room = budget;
    }
    runs.at(-1)!.push(item);
    room -= weight(item);
  }
  return runs;
}

/** Works through `items` two at a time, so that the engine is busy while the page takes an answer. */
export async function inTurn<T>(
  items: T[],
  halted: () => boolean,
  handle: (item: T, at: number) => Promise<void>,
): Promise<void> {
  const queue = items.entries();
  const lane = async () => {
    for (const [at, item] of queue) if (!halted()) await handle(item, at);
  };
  await Promise.all([lane(), lane()]);
}
