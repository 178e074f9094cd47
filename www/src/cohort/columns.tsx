// The columns of the table of retellings and of the heat map.

import type { Retelling, Story } from "@pkg/meada";
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { number, percent } from "../i18n";
import { t as recall } from "../recall/messages";
import { NumberInput } from "../ui/NumberInput";
import { MOMENTS, type Moment } from "../work/store";
import { actionColumn, nameOf, NoScore, personColumn, sourceColumn, TextCell } from "./common";
import type { Column } from "./listing";
import { t } from "./messages";
import { both, doubts, open, type Row } from "./rows";
import { describeText } from "./scoring";

/** What is true of the person holds for both of their retellings. */
function describePerson(row: Row, change: Partial<Retelling>): void {
  batch(() => both(row).forEach((at) => describeText("retellings", at, change)));
}

function momentColumn(): Column<Row> {
  return {
    id: "moment",
    title: t.fields.moment,
    width: 7,
    key: ({ text }) => text.moment && MOMENTS.indexOf(text.moment),
    cell: ({ at, text }) => (
      <select
        aria-label={t.fields.moment}
        value={text.moment ?? ""}
        onChange={({ currentTarget }) =>
          describeText("retellings", at, { moment: (currentTarget.value || null) as Moment | null })
        }
      >
        <option value="">–</option>
        {MOMENTS.map((moment) => (
          <option key={moment} value={moment}>
            {recall.moments[moment]}
          </option>
        ))}
      </select>
    ),
  };
}

function groupColumn(): Column<Row> {
  return {
    id: "group",
    title: t.fields.group,
    width: 7,
    key: ({ text }) => text.group,
    cell: (row) => (
      <TextCell
        label={t.fields.group}
        value={row.text.group ?? ""}
        onInput={(group) => describePerson(row, { group: group || null })}
      />
    ),
  };
}

function yearsColumn(id: "age" | "schooling", max: number): Column<Row> {
  return {
    id,
    title: t.fields[id],
    width: 5.25,
    key: ({ text }) => text[id],
    cell: (row) => (
      <label>
        <span class="visually-hidden">{t.fields[id]}</span>
        <NumberInput
          min={0}
          max={max}
          value={row.text[id]}
          onInput={(years) => describePerson(row, { [id]: years })}
        />
      </label>
    ),
  };
}

function figure(
  id: keyof typeof t.figures,
  key: (row: Row) => number | null | undefined,
  show: (value: number) => string = number,
): Column<Row> {
  const cell = (row: Row) => (typeof key(row) === "number" ? show(key(row)!) : "–");
  return {
    id,
    title: t.figures[id],
    width: id === "total" ? 4.75 : 7.5,
    class: "number",
    key,
    cell,
  };
}

function Standing({ text }: { text: Retelling }): JSX.Element {
  const pending = doubts(text).length;
  if (!text.score) return <NoScore text={text} />;
  if (text.reviewed) return <span class="badge good">✓ {t.reviewed}</span>;
  if (pending) return <span class="badge warn">{recall.pendingUnits(pending)}</span>;
  return <span class="muted small">{t.notReviewed}</span>;
}

export function tableColumns(): Column<Row>[] {
  return [
    personColumn("retellings"),
    momentColumn(),
    figure("total", ({ total }) => total),
    figure("automatic", ({ text }) => text.score?.total),
    figure(
      "retained",
      ({ retained }) => retained,
      (retained) => percent(retained / 100),
    ),
    {
      id: "standing",
      title: t.standing,
      width: 8.75,
      // What most needs the clinician comes first.
      key: ({ text }) => (!text.score ? -Infinity : text.reviewed ? 1 : -doubts(text).length),
      cell: ({ text }) => <Standing text={text} />,
    },
    groupColumn(),
    yearsColumn("age", 120),
    yearsColumn("schooling", 40),
    sourceColumn(),
    actionColumn("retellings", open),
  ];
}

const SIGNS = {
  recalled: "●",
  missed: "·",
  likely: "●?",
  unlikely: "?",
  granted: "+",
  refused: "−",
};

type Shade = keyof typeof SIGNS;

function shadeOf({ score, overrides, reviewed }: Retelling, at: number): Shade | undefined {
  if (!score) return;
  const { id, recalled, doubtful } = score.units[at];
  const decided = Object.hasOwn(overrides, id);
  if (decided && overrides[id] !== recalled) return recalled ? "refused" : "granted";
  if (doubtful && !decided && !reviewed) return recalled ? "likely" : "unlikely";
  return recalled ? "recalled" : "missed";
}

/** From the least recalled to the most. */
export const SHADES: Shade[] = ["missed", "refused", "unlikely", "likely", "granted", "recalled"];

export function Sign({ shade }: { shade: Shade }): JSX.Element {
  return (
    <span class={`sign ${shade}`} role="img" aria-label={t.shades[shade]} title={t.shades[shade]}>
      {SIGNS[shade]}
    </span>
  );
}

export function mapColumns(story: Story): Column<Row>[] {
  const person = ({ text }: Row) => nameOf({ ...text, moment: null });
  return [
    {
      ...personColumn("retellings"),
      cell: (row) => (
        <button class="link" onClick={() => open(row)}>
          {person(row)}
        </button>
      ),
    },
    { ...momentColumn(), width: 6, cell: ({ text }) => text.moment && recall.moments[text.moment] },
    { ...groupColumn(), width: 6, cell: ({ text }) => text.group },
    figure("total", ({ total }) => total),
    ...story.unit.map(({ id, label }, at): Column<Row> => ({
      id: `unit ${id}`,
      title: label,
      width: 2,
      class: "unit",
      key: ({ text }) => text.score && SHADES.indexOf(shadeOf(text, at)!),
      cell: ({ text }) => text.score && <Sign shade={shadeOf(text, at)!} />,
    })),
  ];
}
