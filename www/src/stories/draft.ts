import type { Story } from "@pkg/meada";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { putStory } from "../work/store";

export interface Draft {
  story: Story;
  /** Why the story, as it stands, is not in the work. */
  error: unknown;
  /** Consecutive changes with the same `run`, such as the keystrokes in a field, undo as one. */
  change: (change: Partial<Story>, run?: string) => void;
  undo?: () => void;
}

/** A story being edited. Each version that can be scored goes straight into the work. */
export function useDraft(stored: Story): Draft {
  const [history, setHistory] = useState<{ story: Story; run?: string }[]>([{ story: stored }]);
  const { story, run: lastRun } = history.at(-1)!;
  const known = useRef(stored);

  // It was changed elsewhere, as when saved work is opened.
  useEffect(() => {
    if (stored !== known.current) setHistory([{ story: (known.current = stored) }]);
  }, [stored]);

  const { value: checked, error } = useAnswer(
    (engine) => engine.stories.finish(story, history[0].story.unit),
    [story],
  );

  useEffect(() => {
    if (!checked || alike(checked, stored)) return;
    putStory((known.current = checked), { rescore: !alike(checked.unit, stored.unit) });
  }, [checked]);

  function change(change: Partial<Story>, run?: string): void {
    // Reference groups hold totals by the old key.
    const reference = change.unit ? undefined : story.reference;
    const past = run && run === lastRun ? history.slice(0, -1) : history;
    setHistory([...past, { story: { ...story, reference, ...change }, run }]);
  }

  const undo = history.length > 1 ? () => setHistory(history.slice(0, -1)) : undefined;
  return { story, error, change, undo };
}

function alike(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
