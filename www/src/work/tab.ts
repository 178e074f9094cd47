// What outlives a reload. It goes in sessionStorage, which ends with the tab: computers are shared.

import { signal, type Signal } from "@preact/signals";

function kept<T>(key: string): T | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

const FULL = "full";

/** Whether this tab held more than it could keep when it was last left. */
export const lostOnReload = kept(FULL) === true;

const signals = new Map<string, Signal<unknown>>();

/** A signal whose value, plain data, outlives a reload of this tab. */
export function tabSignal<T>(key: string, initial: T): Signal<T> {
  const state = signal(kept<T>(key) ?? initial);
  signals.set(key, state);
  return state;
}

/** Stores every such signal or, as they refer to one another, none. False if there is no room. */
export function keepAll(): boolean {
  const forget = () => [FULL, ...signals.keys()].forEach((key) => sessionStorage.removeItem(key));
  const write = () =>
    signals.forEach((state, key) => sessionStorage.setItem(key, JSON.stringify(state.peek())));
  if (succeeds(forget) && succeeds(write)) return true;
  if (succeeds(forget)) succeeds(() => sessionStorage.setItem(FULL, "true"));
  return false;
}

/** Storage throws when it is full, and on any use where the browser forbids it. */
function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

// Written on leaving rather than on each keystroke, as a cohort runs to megabytes.
addEventListener("pagehide", keepAll);
document.addEventListener("visibilitychange", () => document.hidden && keepAll());
