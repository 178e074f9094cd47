// What outlives a reload. Only sessionStorage is used: it ends with the tab, and computers are shared.

import { signal, type Signal } from "@preact/signals";

export function kept<T>(key: string): T | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if the browser has no room for the value, or allows no storage. */
export function keep(key: string, value: unknown): boolean {
  try {
    // Better nothing than an older value that would pass for the current one.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

const signals = new Map<string, Signal<unknown>>();

/** A signal whose value, plain data, outlives a reload of this tab. */
export function tabSignal<T>(key: string, initial: T): Signal<T> {
  const state = signal(kept<T>(key) ?? initial);
  signals.set(key, state);
  return state;
}

/** Stores every such signal. False if a reload would lose one. */
export function keepAll(): boolean {
  return [...signals].map(([key, state]) => keep(key, state.peek())).every(Boolean);
}

// Written on leaving rather than on each keystroke, as a cohort runs to megabytes.
addEventListener("pagehide", keepAll);
document.addEventListener("visibilitychange", () => document.hidden && keepAll());
