// The wasm modules and the models. Only the page reads them; the worker is handed their bytes.

import engine from "@pkg/meada_bg.wasm?url";
import office from "@pkg/office_bg.wasm?url";
import coherence from "../../../models/coherence.bin?url";
import language from "../../../models/language.bin?url";
import paper from "../../../models/paper.bin?url";
import recall from "../../../models/recall.bin?url";
import screening from "../../../models/screening.bin?url";
import syntax from "../../../models/syntax.bin?url";

const urls = { engine, office, coherence, language, paper, recall, screening, syntax };

export type Asset = keyof typeof urls;

/** What the first score needs is on its way while the worker starts. Each is handed over once. */
const early = new Map<Asset, Promise<ArrayBuffer>>();
for (const asset of ["engine", "language", "recall", "paper", "screening"] as const) {
  early.set(asset, load(asset));
  // A failure is reported to whoever takes it.
  early.get(asset)!.catch(() => {});
}

export function readAsset(asset: Asset): Promise<ArrayBuffer> {
  const bytes = early.get(asset) ?? load(asset);
  early.delete(asset);
  return bytes;
}

async function load(asset: Asset): Promise<ArrayBuffer> {
  try {
    const response = embedded(urls[asset]) ?? (await fetch(urls[asset]));
    if (!response.ok) throw new Error(response.statusText);
    return await response.arrayBuffer();
  } catch (cause) {
    throw { code: "asset_missing", asset, message: String(cause) };
  }
}

/** meada.html holds each asset gzipped, in base 64, in an element named after its file. */
function embedded(url: string): Response | undefined {
  const element = document.getElementById(url.slice(url.lastIndexOf("/") + 1));
  if (!element) return;
  const binary = atob(element.textContent);
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
