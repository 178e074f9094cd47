import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, type Engine } from "./client";

/** Neither field is set before the first answer. */
export interface Answer<T> {
  value?: T;
  error?: unknown;
}

type Call<T> = (engine: Engine) => Promise<T>;

/**
 * The engine's latest answer, asked anew whenever `inputs` change; `null` asks nothing.
 *
 * One call runs at a time and only the newest waits behind it, so typing never builds a queue.
 * The answer may lag the inputs by a moment: return the text with any spans that point into it.
 */
export function useAnswer<T>(call: Call<T> | null, inputs: unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  const queue = useRef({ next: call, busy: false }).current;

  async function drain(): Promise<void> {
    queue.busy = true;
    let asked;
    while (queue.next && queue.next !== asked) {
      asked = queue.next;
      const result = await ask(asked).then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      );
      if (queue.next === asked) setAnswer(result);
    }
    queue.busy = false;
  }

  useLayoutEffect(() => {
    queue.next = call;
    if (!call) setAnswer({});
    else if (!queue.busy) void drain();
  }, inputs);

  return call ? answer : {};
}
