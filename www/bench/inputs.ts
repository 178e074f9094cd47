// What is timed: texts of the corpus, no two alike, so that no cache has met them before.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

const CORPUS = process.env.CORPUS!;

/** A count of inputs, or a tenth of it in a quick run. */
export function some(count: number): number {
  return Math.ceil(process.env.QUICK ? count / 10 : count);
}

let seed = 1;

/** Park and Miller's generator, so that every run has the same inputs. */
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

function pick<T>(items: T[]): T {
  return items[Math.floor(random() * items.length)];
}

function transcripts(task: string): string[] {
  const folder = join(CORPUS, "transcripts", task);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return names
    .filter((name) => name.endsWith(".txt"))
    .map((name) => readFileSync(join(folder, name), "utf8"));
}

function lines(path: string): string[] {
  return gunzipSync(readFileSync(join(CORPUS, path)))
    .toString()
    .trim()
    .split("\n");
}

const told = transcripts("Wallet").map((text) => text.match(/[^.\s][^.]*/g) ?? []);
const spoken = lines("lexicons/frequency-pt-br.txt.gz").map((line) => line.split(" ")[0]);

/**
 * As long as a real Wallet retelling, each sentence from another person's, and one word in twenty
 * drawn by Zipf's law from 50,000, so that new words keep coming as they would in a real cohort.
 */
export function retelling(): string {
  const sentences = pick(told).map((own, at) => pick(told)[at] ?? own);
  const stray = () => spoken[Math.floor(spoken.length ** random())];
  return `${sentences.join(". ")}.`.replace(/\p{L}+/gu, (word) =>
    random() < 0.05 ? stray() : word,
  );
}

const unread = lines("texts/abstracts-ufsc.jsonl.gz")
  .map((line) => ({ line, order: random() }))
  .sort((a, b) => a.order - b.order);

/** A thesis abstract in Portuguese, from any field, of five sentences or more. */
export function abstract(): string {
  const { text } = JSON.parse(unread.pop()!.line) as { text: string };
  return text.split(/\. \p{Lu}/u).length >= 5 && / (que|não|uma) /.test(text) ? text : abstract();
}

/** `count` texts, each `size` times as long as usual. */
export function texts(text: () => string, count: number, size = 1): string[] {
  return Array.from({ length: count }, () => Array.from({ length: size }, text).join("\n"));
}

/** A cohort's table, with an immediate and a delayed retelling for each person. */
export function cohortTable(rows: number): string {
  const row = (text: string, at: number) =>
    `p${at >> 1},${at % 2 ? "tardio" : "imediato"},"${text.replace(/["\s]+/g, " ")}"`;
  return ["participante,momento,texto", ...texts(retelling, rows).map(row)].join("\n");
}

/** Words and marks, counted alike for Meada and its peer. */
export function tokens(texts: string[]): number {
  return texts.join(" ").match(/[\p{L}\p{N}-]+|\S/gu)!.length;
}
