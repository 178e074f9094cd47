// Inside the worker: the wasm modules and the models, each loaded when it is first needed.

import * as engine from "@pkg/meada";
import * as office from "@pkg/office";
import type { Asset } from "./assets";

export type AssetReader = (asset: Asset) => Promise<ArrayBuffer>;

let reader: AssetReader;

export function readAssetsWith(read: AssetReader): void {
  reader = read;
}

export async function bytes(asset: Asset): Promise<Uint8Array> {
  return new Uint8Array(await reader(asset));
}

/** Loads on the first call and keeps the result. After a failure, the next call tries again. */
export function lazy<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () =>
    (loaded ??= load().catch((error) => {
      loaded = undefined;
      throw error;
    }));
}

export const loadWasm = lazy(async () => {
  await engine.default({ module_or_path: await reader("engine") });
  return engine;
});

/** Word and Excel. */
export const loadOffice = lazy(async () => {
  await office.default({ module_or_path: await reader("office") });
  return office;
});

export const loadLanguage = lazy(async () => {
  const [wasm, model] = await Promise.all([loadWasm(), bytes("language")]);
  return new wasm.Language(model);
});

export const loadRecall = lazy(async () => {
  const files = [bytes("recall"), bytes("paper"), bytes("screening")] as const;
  return new engine.Recall(...(await Promise.all([loadLanguage(), ...files])));
});

export const loadCoherence = lazy(async () => {
  const files = [bytes("syntax"), bytes("coherence")] as const;
  return new engine.Coherence(...(await Promise.all([loadLanguage(), ...files])));
});

const SCORERS_KEPT = 4;
const scorers = new Map<string, engine.Scorer>();

/** A scorer grows faster with use, so the latest few are kept. Use it before the next `await`. */
export async function loadScorer(
  story: engine.Story,
  method: engine.Method,
): Promise<engine.Scorer> {
  const recall = await loadRecall();
  const key = JSON.stringify([story, method]);
  const scorer = scorers.get(key) ?? recall.scorer(story, method);
  scorers.delete(key);
  scorers.set(key, scorer);
  for (const [oldKey, old] of [...scorers].slice(0, -SCORERS_KEPT)) {
    scorers.delete(oldKey);
    // Later, because calls that awaited the same load may be about to use it.
    setTimeout(() => old.free());
  }
  return scorer;
}
