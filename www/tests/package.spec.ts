// The npm package in a project of its own, against the native command line.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { EXAMPLES } from "../src/recall/examples.ts";
import { ABSTRACT } from "./fixtures.ts";

const NATIVE = resolve("..", process.env.CARGO_TARGET_DIR ?? "target", "debug/meada");
const TSC = resolve("node_modules/.bin/tsc");

const PROGRAM = `
import { loadCoherence, loadRecall, type Method, type Score } from "meada";

declare const process: { argv: string[] };
const [text, id, method] = process.argv.slice(2);

function units(): string[] {
  const recall = loadRecall();
  const story = recall.stories().find((story) => story.id === id)!;
  const score: Score = recall.scorer(story, method as Method).score(text);
  return score.units.filter((unit) => unit.recalled).map((unit) => unit.id);
}

console.log(JSON.stringify(id ? units() : loadCoherence().analyse(text)));
`;

let project: string;

function run(program: string, args: string[], input?: string): string {
  return execFileSync(program, args, { cwd: project, encoding: "utf8", input });
}

const wasm = (...args: string[]) => JSON.parse(run("node", ["main.js", ...args]));
const native = (text: string, ...args: string[]) =>
  JSON.parse(run(NATIVE, [...args, "--format", "jsonl", "-"], text));

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "meada-"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "main.ts"), PROGRAM);
  const tarball = run("npm", ["pack", "--silent", resolve("pkg")]).trim();
  run("npm", ["install", "--silent", "--offline", `./${tarball}`]);
  run(TSC, ["--strict", "--module", "nodenext", "--target", "esnext", "main.ts"]);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("wasm and native find the same units, by every method", () => {
  for (const [story, example] of Object.entries(EXAMPLES)) {
    for (const method of ["meada", "chunking", "sts", "entailment", "exact"]) {
      const text = example!.immediate;
      const { units } = native(text, "recall", "--story", story, "--method", method);
      expect(units.length).toBeGreaterThan(0);
      expect(wasm(text, story, method), `${story} by ${method}`).toEqual(units);
    }
  }
});

test("wasm and native give an abstract the same scores", () => {
  const [ours, theirs] = [wasm(ABSTRACT), native(ABSTRACT, "coherence")];
  expect(ours.sentences).toHaveLength(4);
  expect(ours.order_score).toBeCloseTo(theirs.order_score, 3);
  expect(ours.problem_probability).toBeCloseTo(theirs.problem_probability, 3);
});
