// The patient on screen: up to two retellings of the open work, which join it once they are edited.

import type { Entry, Retelling } from "@pkg/meada";
import { batch } from "@preact/signals";
import { MOMENTS, NOBODY, selection, updateRetelling, updateWork, work } from "../work/store";
import type { Moment } from "../work/store";
import { tabSignal } from "../work/tab";
import { EXAMPLES } from "./examples";
import { t } from "./messages";

const UNKNOWN = { group: null, age: null, schooling: null };

const BLANK: Retelling = {
  ...UNKNOWN,
  source: "",
  section: null,
  row: null,
  person: "",
  moment: null,
  text: "",
  one_sentence_per_line: false,
  story: "wallet",
  method: "meada",
  speaker: null,
  score: null,
  version: "",
  overrides: {},
  reviewed: false,
};

/** What both of a patient's retellings have in common. */
type Patient = Pick<Retelling, "story" | "method" | "person" | "group" | "age" | "schooling">;

/** The form's values while there is no retelling to hold them. */
const draft = tabSignal<Patient>("patient", BLANK);

function stored(moment: Moment): Retelling | undefined {
  const at = selection.value[moment];
  return at === null ? undefined : work.value.retellings[at];
}

export function patient(): Patient {
  const { story, method, person, group, age, schooling } =
    stored("immediate") ?? stored("delayed") ?? draft.value;
  return { story, method, person, group, age, schooling };
}

export function retelling(moment: Moment): Retelling {
  return stored(moment) ?? { ...BLANK, ...patient(), moment };
}

export function edit(moment: Moment, change: Partial<Retelling>): void {
  const at = selection.value[moment];
  if (at !== null) return updateRetelling(at, change);
  const { retellings } = work.value;
  const added = { ...retelling(moment), ...change };
  // The two retellings pair up by person, so they need a name even if the user gives none.
  added.person ||= unusedName(retellings);
  batch(() => {
    updateWork({ retellings: [...retellings, added] });
    selection.value = { ...selection.value, [moment]: retellings.length };
  });
}

function unusedName(retellings: Retelling[]): string {
  const used = new Set(retellings.map(({ person }) => person));
  let count = 1;
  while (used.has(t.patientNumber(count))) count++;
  return t.patientNumber(count);
}

export function editPatient(change: Partial<Retelling>): void {
  batch(() => {
    draft.value = { ...patient(), ...change };
    for (const moment of MOMENTS.filter(stored)) edit(moment, change);
  });
}

/** Puts texts from a file in place of the retellings, with what the file says of the patient. */
export function load(texts: Partial<Record<Moment, Entry>>): void {
  const { person, group, age, schooling } = Object.values(texts)[0];
  const stated = Object.entries({ person, group, age, schooling }).filter(
    ([, value]) => value !== null && value !== "",
  );
  const replaced = MOMENTS.filter((moment) => texts[moment]);
  const written = MOMENTS.filter((moment) => retelling(moment).text.trim());
  const before = patient();
  // A retelling that stays says who the patient is. What was known of a replaced one is void.
  const after = written.some((moment) => !replaced.includes(moment))
    ? before
    : { ...before, ...(written.length ? UNKNOWN : {}), ...Object.fromEntries(stated) };
  batch(() => {
    for (const moment of replaced) edit(moment, { ...BLANK, ...texts[moment], moment });
    editPatient({ ...after, person: after.person || patient().person });
  });
}

/** Records the clinician's decision on a unit, or withdraws it. */
export function decide(moment: Moment, unit: string, recalled: boolean | null): void {
  const others = Object.entries(retelling(moment).overrides).filter(([id]) => id !== unit);
  const decisions = recalled === null ? others : [...others, [unit, recalled]];
  edit(moment, { overrides: Object.fromEntries(decisions) });
}

/** Takes this patient's retellings out of the work if they are blank or the invented example. */
export function discardUnreal(): void {
  const unreal = (moment: Moment) => {
    const { text, story } = retelling(moment);
    return !text.trim() || text === EXAMPLES[story]?.[moment];
  };
  const gone = MOMENTS.filter(unreal).map(stored);
  if (!gone.some(Boolean)) return;
  draft.value = patient();
  updateWork({ retellings: work.value.retellings.filter((kept) => !gone.includes(kept)) });
}

/** Clears the form. The previous patient stays in the cohort, unless they were the example. */
export function newPatient(): void {
  const { story, method } = patient();
  batch(() => {
    discardUnreal();
    draft.value = { ...BLANK, story, method };
    selection.value = NOBODY;
  });
}

export function showExample(): void {
  batch(() => {
    newPatient();
    if (!EXAMPLES[patient().story]) editPatient({ story: BLANK.story });
    for (const moment of MOMENTS) edit(moment, { text: EXAMPLES[patient().story]![moment] });
  });
}
