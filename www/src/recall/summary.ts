import type { Story } from "@pkg/meada";
import { number } from "../i18n";
import { t } from "./messages";
import { patient } from "./patient";
import { outOf, retention, verdicts, type Column, type Sheet } from "./sheet";

/** Who was tested, as far as the form says. */
export function identification(): string {
  const { person, age, schooling } = patient();
  const years = [
    age !== null && t.yearsOld(number(age)),
    schooling !== null && t.yearsOfSchool(number(schooling)),
  ];
  return [person, ...years].filter(Boolean).join(", ");
}

/** How far a clinician has gone over the automatic score. */
export function reviewState(story: Story, column: Column): string {
  const all = verdicts(story, column);
  const changed = all.filter((verdict) => verdict.changed).length;
  const pending = column.retelling.reviewed ? 0 : all.filter((verdict) => verdict.pending).length;
  return [
    column.retelling.reviewed ? t.reviewed : t.notReviewed,
    changed > 0 && t.changedUnits(changed, number(column.assessment!.automatic.total)),
    pending > 0 && t.pendingUnits(pending),
  ]
    .filter(Boolean)
    .join("; ");
}

/** The models and methods behind the scores. */
export function provenance({ columns }: Sheet): string {
  const names = columns.flatMap(({ assessment, retelling }) =>
    assessment ? `${assessment.version} (${retelling.method})` : [],
  );
  return [...new Set(names)].join(", ");
}

/** A few lines for a patient's record. They hold none of the patient's words. */
export function summary(story: Story, sheet: Sheet): string {
  const scores = sheet.columns.flatMap((column) => {
    if (!column.assessment) return [];
    const tally = column.assessment.reviewed;
    const parts = (["literal", "paraphrased", "main", "detail"] as const).flatMap((part) =>
      tally[part] === null ? [] : `${t.parts[part].toLowerCase()}: ${number(tally[part])}`,
    );
    const total = outOf(tally.total, tally.maximum);
    return `${t.retellings[column.moment]}: ${total} (${parts.join("; ")}). ${reviewState(story, column)}.`;
  });
  return [
    `${t.title}: ${story.title}. ${identification()}.`,
    ...scores,
    ...(sheet.retained === undefined ? [] : [`${t.retention}: ${retention(sheet.retained)}.`]),
    `Meada ${provenance(sheet)}.`,
  ].join("\n");
}
