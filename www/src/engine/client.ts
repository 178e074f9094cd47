// The page's line to the engine. A worker that dies is replaced, and its calls are asked again.

import { proxy, transfer, wrap, type Remote } from "comlink";
import { readAsset, type Asset } from "./assets";
import "./messages";
import type { Features, Start } from "./worker";
// A worker from a blob inherits the page's security policy, and also starts from file://.
import EngineWorker from "./worker?worker&inline";

/** The exports of each feature's `engine.ts`. All are `async`, so they keep their types out here. */
export type Engine = Features;

const CRASH = { code: "engine_crashed", message: "the engine stopped" };

class Session {
  alive = true;
  private readonly worker = new EngineWorker();
  private readonly engine = wrap(this.worker) as unknown as Engine & { start: Remote<Start> };
  private readonly waiting = new Set<(error: unknown) => void>();

  constructor() {
    this.worker.addEventListener("error", () => this.end());
    const read = (asset: Asset) => readAsset(asset).then((bytes) => transfer(bytes, [bytes]));
    // No event tells of a worker that was killed, but its lock comes free.
    const lock = `engine-${Math.random()}`;
    void this.engine.start(proxy(read), lock).then((locked) => {
      if (locked) void navigator.locks.request(lock, () => this.end());
    });
  }

  run<T>(call: (engine: Engine) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      call(this.engine)
        .then(resolve, (error) => (isTrap(error) ? this.end() : reject(error)))
        .finally(() => this.waiting.delete(reject));
    });
  }

  private end(): void {
    this.alive = false;
    this.worker.terminate();
    for (const reject of this.waiting) reject(CRASH);
  }
}

/** After a trap, the module's memory cannot be trusted. */
function isTrap(error: unknown): boolean {
  return error instanceof Error && error.name === "RuntimeError";
}

let session = new Session();

/** Calls the engine. `call` runs a second time if the worker dies under it. */
export function ask<T>(call: (engine: Engine) => Promise<T>): Promise<T> {
  const attempt = () => (session.alive ? session : (session = new Session())).run(call);
  return attempt().catch((error) => (error === CRASH ? attempt() : Promise.reject(error)));
}
