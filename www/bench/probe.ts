// Code that runs inside the page and its worker, to see what a user would feel.

export interface Probe {
  /** Resolves to the time at which the engine's answers to what happens next are all painted. */
  painted(): Promise<number>;
  /** In milliseconds, since the page opened. */
  longestTask: number;
}

declare global {
  const probe: Probe;
  /** In the worker. */
  const memories: WebAssembly.Memory[];
}

/** Installs `probe`, which counts the calls that the worker has yet to answer. */
export function installProbe(): void {
  let [asked, answered] = [0, 0];
  let onAnswer = (): void => {};
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener("message", () => {
        answered++;
        onAnswer();
      });
    }
    override postMessage(message: unknown, transfer?: unknown): void {
      asked++;
      super.postMessage(message, transfer as Transferable[]);
    }
  };
  // A task queued from a frame's callback runs once that frame is painted.
  const afterPaint = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      requestAnimationFrame(() => port2.postMessage(null));
    });
  const probe: Probe = {
    async painted() {
      let seen = answered;
      do {
        if (answered === seen) await new Promise<void>((resolve) => (onAnswer = resolve));
        seen = answered;
        await afterPaint();
      } while (answered < asked || answered > seen);
      return performance.now();
    },
    longestTask: 0,
  };
  new PerformanceObserver((list) => {
    const lengths = list.getEntries().map((entry) => entry.duration);
    probe.longestTask = Math.max(probe.longestTask, ...lengths);
  }).observe({ type: "longtask" });
  Object.assign(window, { probe });
}

/** Chromium slows only a page's own thread. This holds each of the worker's answers back alike. */
export function slowWorker(rate: number): void {
  let start = 0;
  const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data")!.get!;
  Object.defineProperty(MessageEvent.prototype, "data", {
    get() {
      start = performance.now();
      return data.call(this);
    },
  });
  const post = self.postMessage.bind(self);
  self.postMessage = (...message: unknown[]) => {
    const until = start + rate * (performance.now() - start);
    while (performance.now() < until);
    Reflect.apply(post, self, message);
  };
}

/** Installs `memories`, those of the wasm modules that the worker goes on to start. */
export function watchMemories(): void {
  const memories: unknown[] = [];
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(...call) {
      const started: WebAssembly.WebAssemblyInstantiatedSource = await Reflect.apply(...call);
      memories.push(started.instance.exports.memory);
      return started;
    },
  });
  Object.assign(self, { memories });
}

/** Pastes `text` as soon as there is a box for it, and notes when its score is painted. */
export function pasteAtOnce(text: string): void {
  const find = (id: string) => document.querySelector<HTMLTextAreaElement>(`[data-testid=${id}]`);
  const look = () => {
    const box = find("transcript");
    if (box && !box.value) {
      box.value = text;
      box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }
    if (!/^[1-9]/.test(find("total")?.textContent ?? "")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("scored")));
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { childList: true, characterData: true, subtree: true });
}
