import type { Abstract } from "@pkg/meada";
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { draft, edit } from "./draft";
import type { Reading } from "./reading";

interface State {
  reading?: Reading;
  /** Why this text has no reading. */
  error?: unknown;
  /** Why no text can have one. */
  modelError?: unknown;
  /** The analysis was saved by another version of the models. */
  outdated: boolean;
  retry: () => void;
}

/** Past this many characters an analysis outlasts a frame, so it waits for a pause in typing. */
export const LONG_TEXT = 10_000;
const PAUSE_MS = 300;

export function useReading({ text, options, analysis: saved }: Abstract): State {
  const [attempt, setAttempt] = useState(0);
  const model = useAnswer((engine) => engine.coherence.version(), [attempt]);
  const isCurrent = () => draft().text === text && draft().options === options;
  const { value: reading, error } = useAnswer<Reading | undefined>(
    text.trim()
      ? async (engine) => {
          if (saved) return { text, options, analysis: saved };
          if (text.length > LONG_TEXT) await new Promise((done) => setTimeout(done, PAUSE_MS));
          if (!isCurrent()) return;
          return { text, options, analysis: await engine.coherence.analyse(text, options) };
        }
      : null,
    [text, options, attempt],
  );
  // After painting, and only if nothing has changed since it was asked for.
  useEffect(() => {
    const now = draft();
    if (reading && !now.analysis && now.text === reading.text && now.options === reading.options) {
      edit({ analysis: reading.analysis });
    }
  }, [reading]);
  return {
    reading,
    error,
    modelError: model.error,
    outdated: Boolean(saved && model.value && saved.version !== model.value),
    retry: () => setAttempt(attempt + 1),
  };
}
