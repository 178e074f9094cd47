// The work as a file.

import { signal } from "@preact/signals";
import { ask } from "../engine/client";
import { messages } from "../i18n";
import { describe } from "../i18n/errors";
import { download } from "../ui/files";
import { markSaved, replaceWork, unsaved, work } from "../work/store";
import { lostOnReload } from "../work/tab";
import "./errors";

export const t = messages(
  {
    open: "Abrir",
    openHint: "Abrir um trabalho salvo (.meada)",
    save: "Salvar",
    saveHint: "Salvar textos, decisões e histórias em um arquivo",
    unsaved: "há alterações não salvas",
    fileName: "trabalho",
    confirmOpen:
      "O trabalho aberto tem alterações não salvas, que serão perdidas. Abrir o outro assim mesmo?",
    notOpened: (name: string, why: string) => `${name}: ${why} O trabalho aberto não foi alterado.`,
    notSaved: (why: string) => `O trabalho não foi salvo. ${why}`,
    notKept:
      "O trabalho era grande demais para a aba guardar ao recarregar. Abra o arquivo que você salvou.",
    close: "Fechar",
  },
  {
    open: "Open",
    openHint: "Open saved work (.meada)",
    save: "Save",
    saveHint: "Save texts, decisions and stories to one file",
    unsaved: "there are unsaved changes",
    fileName: "work",
    confirmOpen: "The open work has unsaved changes, which will be lost. Open the other anyway?",
    notOpened: (name, why) => `${name}: ${why} The open work is unchanged.`,
    notSaved: (why) => `The work was not saved. ${why}`,
    notKept:
      "The work was too large for the tab to keep through a reload. Open the file that you saved.",
    close: "Close",
  },
);

/** What went wrong last. */
export const fault = signal("");
export const busy = signal(false);
/** How many files have been opened, for what must start afresh with each. */
export const openings = signal(0);

if (lostOnReload) fault.value = t.notKept;

async function attempt(action: () => Promise<void>, word: (why: string) => string): Promise<void> {
  fault.value = "";
  busy.value = true;
  await action().catch((error) => (fault.value = word(describe(error))));
  busy.value = false;
}

export function saveWork(): Promise<void> {
  return attempt(async () => {
    const saved = work.peek();
    const bytes = await ask((engine) => engine.cohort.saveWork(saved));
    download(`${dated(t.fileName)}.meada`, bytes, "application/octet-stream");
    if (work.peek() === saved) markSaved();
  }, t.notSaved);
}

export function openWork(file: File): Promise<void> {
  return attempt(
    async () => {
      const { opened, last } = await ask((engine) => engine.cohort.openWork(file));
      if (unsaved.peek() && !confirm(t.confirmOpen)) return;
      replaceWork(opened, last);
      openings.value++;
    },
    (why) => t.notOpened(file.name, why),
  );
}

/** With the local date, year first, as Swedish writes it. */
export function dated(name: string): string {
  return `${name}-${new Date().toLocaleDateString("sv")}`;
}
