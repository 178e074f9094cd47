import type { Analysis, CoherenceOptions, TransitionTable } from "@pkg/meada";
import { loadCoherence } from "../engine/models";

export async function version(): Promise<string> {
  return (await loadCoherence()).version;
}

export async function analyse(text: string, options: CoherenceOptions): Promise<Analysis> {
  return (await loadCoherence()).analyse(text, options);
}

export async function transitions(
  text: string,
  length: number,
  options: CoherenceOptions,
): Promise<TransitionTable[]> {
  return (await loadCoherence()).transitions(text, length, options);
}
