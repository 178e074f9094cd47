import type { Columns, Content, Occasion, ReadFile, Table, TableFormat, Work } from "@pkg/meada";
import { loadOffice, loadRecall, loadWasm } from "../engine/models";
import type { Selection } from "../work/store";

/** A file that is too large is refused before it is read. */
async function bytesOf(file: File, name: string): Promise<Uint8Array> {
  (await loadWasm()).checkSize(name, file.size);
  const buffer = await file.arrayBuffer().catch(() => Promise.reject({ code: "file_unreadable" }));
  return new Uint8Array(buffer);
}

async function contentOf(file: File, name: string): Promise<Uint8Array | Content> {
  const bytes = await bytesOf(file, name);
  return (await loadWasm()).isOffice(bytes) ? (await loadOffice()).readOffice(bytes) : bytes;
}

/** What any file holds. `columns` overrides the recognition of a table's. Throws a `FormatError`. */
export async function read(file: File, path = file.name, columns?: Columns): Promise<ReadFile> {
  return (await loadWasm()).readFile(path, await contentOf(file, path), columns);
}

export async function saveWork(work: Work): Promise<Uint8Array> {
  return (await loadRecall()).saveWork(work);
}

/** The work, and the retellings of its last person. */
export async function openWork(file: File): Promise<{ opened: Work; last: Selection }> {
  // Saved work has its own size limit, whatever the file is called by now.
  const bytes = await bytesOf(file, "work.meada");
  const opened = (await loadRecall()).openWork(bytes);
  const [last] = (await selections(opened.retellings)).slice(-1);
  return { opened, last: last ?? { immediate: null, delayed: null } };
}

/** Each retelling with its person's other one, if that is known. */
async function selections(occasions: Occasion[]): Promise<Selection[]> {
  const selections = occasions.map(({ moment }, at): Selection => ({
    immediate: null,
    delayed: null,
    [moment ?? "immediate"]: at,
  }));
  for (const pair of (await loadWasm()).pairUp(occasions)) {
    selections[pair.immediate] = selections[pair.delayed] = pair;
  }
  return selections;
}

export async function write(table: Table, format: TableFormat | "xlsx"): Promise<Uint8Array> {
  if (format === "xlsx") return (await loadOffice()).writeWorkbook(table);
  return (await loadWasm()).writeTable(table, format);
}
