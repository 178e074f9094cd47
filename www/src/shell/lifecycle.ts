// The tab's life: going offline, taking an update, and closing.

import { effect, signal } from "@preact/signals";
import { builtIn, unsaved } from "../work/store";
import { keepAll } from "../work/tab";

/** False in meada.html, which has no manifest and nothing to fetch. */
export const hosted = document.querySelector("link[rel=manifest]") !== null;

/** A newer release, cached whole and waiting. */
export const update = signal<ServiceWorker | null>(null);

let updating = false;

export function watchTab(): void {
  addEventListener("beforeunload", (event) => {
    if (unsaved.value && !updating) event.preventDefault();
  });
  // A file dropped beside its target would open in place of the page.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
  if (import.meta.env.PROD && hosted && "serviceWorker" in navigator) {
    // Caching fetches every model, so it lets the first score go ahead.
    effect(() => {
      if (builtIn.value.version) setTimeout(() => goOffline().catch(console.warn), 500);
    });
  }
}

async function goOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js");
  const look = () => {
    if (registration.active && registration.waiting) update.value = registration.waiting;
    registration.installing?.addEventListener("statechange", look, { once: true });
  };
  registration.addEventListener("updatefound", look);
  look();
}

/** Reloads into the new release, with the open work. False if the tab could not keep that. */
export function takeUpdate(release: ServiceWorker): boolean {
  if (!keepAll() && unsaved.value) return false;
  updating = true;
  if (release.state === "installed") {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    release.postMessage("activate");
  } else {
    // Another tab has let it in already.
    location.reload();
  }
  return true;
}
