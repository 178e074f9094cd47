// Meada for Node.js: the engine, started, with loaders for the models beside it.

import { readFileSync } from "node:fs";
import { Coherence, initSync, Language, Recall } from "./meada.js";

export * from "./meada.js";

const read = (path: string) => readFileSync(new URL(path, import.meta.url));
const model = (name: string) => read(`models/${name}.bin`);

initSync({ module: read("meada_bg.wasm") });

let shared: Language | undefined;
const language = () => (shared ??= new Language(model("language")));

export function loadRecall(): Recall {
  return new Recall(language(), model("recall"), model("paper"), model("screening"));
}

export function loadCoherence(): Coherence {
  return new Coherence(language(), model("syntax"), model("coherence"));
}
