import type { Abstract, Agreement, Analysis, Columns, Content, Diagnosis } from "@pkg/meada";
import type { Lesson, Member, Occasion, ReadFile, Reference, Retelling } from "@pkg/meada";
import type { Score, Story, Table, TableFormat, Work } from "@pkg/meada";
import { loadCoherence, loadOffice, loadRecall, loadScorer, loadWasm } from "../engine/models";
import type { Selection } from "../work/store";

/** One item's result, among others that its failure does not stop. */
export type Outcome<T> = { value: T } | { error: unknown };

function outcome<T>(make: () => T): Outcome<T> {
  try {
    return { value: make() };
  } catch (error) {
    // Bad input throws a plain object. An `Error` is the engine's own fault.
    if (error instanceof Error) throw error;
    return { error };
  }
}

// Files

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

/** For each path within a folder, whether it is the system's file rather than the user's. */
export async function ignored(paths: string[]): Promise<boolean[]> {
  return paths.map((await loadWasm()).isIgnored);
}

/** Throws a `FormatError` if a cohort cannot hold so many texts. */
export async function checkCount(texts: number): Promise<void> {
  (await loadWasm()).checkCount(texts);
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

export async function write(table: Table, format: TableFormat | "xlsx"): Promise<Uint8Array> {
  if (format === "xlsx") return (await loadOffice()).writeWorkbook(table);
  return (await loadWasm()).writeTable(table, format);
}

/** `shown` has indices into the work's retellings. The others still count for retention. */
export async function retellingTable(work: Work, shown: number[]): Promise<Table> {
  const { columns, rows } = (await loadRecall()).retellingTable(work, await loadCoherence());
  return { columns, rows: shown.map((at) => rows[at]) };
}

export async function abstractTable(abstracts: Abstract[]): Promise<Table> {
  return (await loadWasm()).abstractTable(abstracts);
}

// Scores

type Scored = Pick<Retelling, "score" | "version" | "overrides">;

/** Scores retellings of one story by one method. A reviewed one keeps its verdict on every unit. */
export async function score(story: Story, retellings: Retelling[]): Promise<Outcome<Scored>[]> {
  const { version } = await loadRecall();
  const scorer = await loadScorer(story, retellings[0].method);
  return retellings.map((retelling) =>
    outcome(() => {
      const score = scorer.score(retelling.text, retelling);
      const overrides = { ...retelling.overrides };
      if (retelling.reviewed && retelling.score) {
        const { units } = scorer.tally(retelling.score, overrides);
        for (const { id, recalled, doubtful } of score.units) {
          if (doubtful || recalled !== units.includes(id)) overrides[id] = units.includes(id);
        }
      }
      return { score, version, overrides };
    }),
  );
}

export async function analyse(abstracts: Abstract[]): Promise<Outcome<{ analysis: Analysis }>[]> {
  const coherence = await loadCoherence();
  return abstracts.map(({ text, options }) =>
    outcome(() => ({ analysis: coherence.analyse(text, options) })),
  );
}

/** The little that the table's figures need, as thousands are sent after each change. */
export interface Digest extends Occasion {
  automatic: number | null;
  /** Only if the clinician has ruled on some unit. */
  review?: { score: Score; overrides: Retelling["overrides"] };
}

export interface Figures {
  /** With the clinician's decisions. */
  total: number | null;
  /** As a percentage, for both retellings of a pair. */
  retained: number | null;
  pair: Selection;
}

export async function figures(story: Story, digests: Digest[]): Promise<Figures[]> {
  const [{ percentRetained }, pairs] = [await loadWasm(), await selections(digests)];
  const scorer = await loadScorer(story, "meada");
  const totals = digests.map(({ automatic, review }) =>
    review ? scorer.tally(review.score, review.overrides).total : automatic,
  );
  return pairs.map((pair, at) => {
    const [first, later] = [totals[pair.immediate ?? -1], totals[pair.delayed ?? -1]];
    const retained = first == null || later == null ? null : percentRetained(first, later);
    return { total: totals[at], retained: retained ?? null, pair };
  });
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

// Studies of a cohort

/** Compares the work's scores of a story with a second rater's. Throws a `FormatError`. */
export async function agreement(work: Work, story: string, file: File): Promise<Agreement> {
  const content = await contentOf(file, file.name);
  return (await loadRecall()).agreement(work, story, file.name, content);
}

type Participation = Pick<Member, "participant" | "tally"> & { retelling: Retelling };

/** Each scored retelling with its reviewed tally, and a name that its pair shares. */
async function participants(story: Story, retellings: Retelling[]): Promise<Participation[]> {
  const pairs = await selections(retellings);
  const scorer = await loadScorer(story, "meada");
  return retellings.map((retelling, at) => {
    const { group, person } = retellings[pairs[at].immediate ?? at];
    // Studies often number the people of each group from 1.
    const participant = JSON.stringify([group, person || at]);
    return { retelling, participant, tally: scorer.tally(retelling.score!, retelling.overrides) };
  });
}

/** Throws a `LearningError`. */
export async function learn(story: Story, reviewed: Retelling[]): Promise<Lesson> {
  const examples = (await participants(story, reviewed)).map(
    ({ retelling, participant, tally }) => ({
      text: retelling.text,
      speaker: retelling.speaker,
      person: participant,
      units: tally.units,
    }),
  );
  return (await loadRecall()).learn(story, examples);
}

/** The diagnosis that each group's name plainly stands for. */
export async function diagnoses(groups: string[]): Promise<Map<string, Diagnosis | null>> {
  const { parseDiagnosis } = await loadWasm();
  return new Map(groups.map((group) => [group, parseDiagnosis(group)]));
}

/** Leaves out the groups with no diagnosis. Throws a `CohortError`. */
export async function reference(
  story: Story,
  reviewed: Retelling[],
  diagnoses: Map<string, Diagnosis | null>,
): Promise<Reference> {
  const members = (await participants(story, reviewed)).flatMap(
    ({ retelling, ...rest }): Member[] => {
      const { group, age, schooling, moment } = retelling;
      const diagnosis = diagnoses.get(group ?? "");
      const person = { age, schooling, moment: moment ?? "immediate" };
      return diagnosis ? [{ ...rest, diagnosis, person }] : [];
    },
  );
  return (await loadWasm()).buildReference(story, members);
}
