// The command line and the peers.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Milliseconds for `meada` to start, read a folder of `texts` and print its results. */
export function commandLine(command: string, texts: string[]): number {
  const folder = mkdtempSync(join(tmpdir(), "meada-bench-"));
  try {
    texts.forEach((text, at) => writeFileSync(join(folder, `${at}.txt`), text));
    const start = performance.now();
    execFileSync(process.env.MEADA!, [...command.split(" "), "--format", "jsonl", folder], {
      stdio: ["ignore", "ignore", "pipe"],
    });
    return performance.now() - start;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The texts that a peer was timed on, and the seconds they took. */
export function peer(name: "spacy" | "minilm", texts: string[]): [string[], number] {
  const script = join(import.meta.dirname, "../../benches/peers.py");
  const python = process.env[name.toUpperCase()]!;
  const options = { input: JSON.stringify(texts), encoding: "utf8", stdio: "pipe" } as const;
  return JSON.parse(execFileSync(python, [script, name], options));
}
