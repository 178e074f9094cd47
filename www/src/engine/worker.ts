// The engine's thread. It keeps nothing but caches, so it can be replaced at any time.

import { expose } from "comlink";
import * as coherence from "../coherence/engine";
import * as cohort from "../cohort/engine";
import * as recall from "../recall/engine";
import * as screening from "../screening/engine";
import * as stories from "../stories/engine";
import { readAssetsWith, type AssetReader } from "./models";

const features = { coherence, cohort, recall, screening, stories };

/** Resolves to whether the worker holds `lock`, which is then released only by its death. */
function start(read: AssetReader, lock: string): Promise<boolean> {
  readAssetsWith(read);
  return new Promise<boolean>((resolve, reject) => {
    navigator.locks.request(lock, () => new Promise(() => resolve(true))).catch(reject);
  }).catch(() => false);
}

export type Features = typeof features;
export type Start = typeof start;

expose({ ...features, start });
