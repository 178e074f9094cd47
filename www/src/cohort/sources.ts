// Files as they arrive: chosen, dropped or pasted.

export interface Source {
  file: File;
  /** From the folder that was dropped or chosen, as its names may tell the person and the group. */
  path: string;
  /** It has a path only to tell its format. */
  pasted?: boolean;
}

export function chosen(files: File[]): Source[] {
  return files.map((file) => ({ file, path: file.webkitRelativePath || file.name }));
}

export const PASTES = ["one", "paragraphs", "cells"] as const;

export type Paste = (typeof PASTES)[number];

export function pasted(text: string, as: Paste): Source[] {
  const texts = as === "paragraphs" ? text.split(/\n\s*\n/).filter((part) => part.trim()) : [text];
  const path = as === "cells" ? ".tsv" : "";
  return texts.map((part) => ({ file: new File([part], path), path, pasted: true }));
}

/** Call it within the drop event, after which the browser takes the items back. */
export async function dropped(transfer: DataTransfer): Promise<Source[]> {
  const found = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? within(entry) : chosen(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

async function within(entry: FileSystemEntry): Promise<Source[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = new Promise<File>((take, fail) => (entry as FileSystemFileEntry).file(take, fail));
    // A file that has gone is listed as empty, rather than losing the whole folder.
    return [{ file: await file.catch(() => new File([], entry.name)), path }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const sources: Source[][] = [];
  // A reader gives its folder's entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((take, fail) =>
      reader.readEntries(take, fail),
    );
    if (!entries.length) return sources.flat();
    sources.push(...(await Promise.all(entries.map(within))));
  }
}
