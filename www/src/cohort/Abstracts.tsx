import type { Abstract, Analysis, Thread } from "@pkg/meada";
import type { JSX } from "preact";
import { t as coherence } from "../coherence/messages";
import { useAnswer } from "../engine/useAnswer";
import { number, percent } from "../i18n";
import { go } from "../shell/route";
import { shownAbstract, work } from "../work/store";
import {
  actionColumn,
  NoScore,
  personColumn,
  sourceColumn,
  Toolbar,
  Unscored,
  type TextRow,
} from "./common";
import { DataTable } from "./DataTable";
import { useListing, type Column } from "./listing";
import { t } from "./messages";
import { causeOf } from "./scoring";
import { Outdated } from "./Status";

type Row = TextRow<Abstract>;

/** From the worst to the best. */
const THREADS: Thread[] = ["breaks", "loose", "holds"];
const TONES = { breaks: "bad", loose: "warn", holds: "good" };

function open({ at }: Row): void {
  shownAbstract.value = at;
  go("coherence");
}

function breaks({ sentences }: Analysis): number[] {
  return sentences.flatMap(({ reasons }, at) => (reasons.length ? at + 1 : []));
}

function measure(
  id: keyof typeof t.measures,
  key: (of: Analysis) => number,
  show: (of: Analysis) => string = (of) => number(key(of)),
): Column<Row> {
  return {
    id,
    title: t.measures[id],
    width: id === "breaks" ? 8.5 : 7,
    class: "number",
    key: ({ text }) => text.analysis && key(text.analysis),
    cell: ({ text }) => text.analysis && show(text.analysis),
  };
}

function columns(): Column<Row>[] {
  return [
    personColumn("abstracts"),
    {
      id: "text",
      title: t.fields.text,
      width: 15,
      key: ({ text }) => text.text.slice(0, 80),
      cell: ({ text }) => (
        <span lang="pt-BR">{(text.analysis?.sentences[0].text ?? text.text).slice(0, 80)}</span>
      ),
    },
    {
      id: "thread",
      title: t.thread,
      width: 9.5,
      key: ({ text }) => text.analysis && THREADS.indexOf(text.analysis.thread),
      cell: ({ text }) =>
        text.analysis ? (
          <span class={`badge ${TONES[text.analysis.thread]}`}>
            {coherence.threads[text.analysis.thread]}
          </span>
        ) : (
          <NoScore text={text} />
        ),
    },
    measure(
      "breaks",
      (of) => breaks(of).length,
      (of) => (of.problem ? t.atSentences(breaks(of)) : "–"),
    ),
    measure(
      "probability",
      (of) => of.problem_probability,
      (of) => percent(of.problem_probability),
    ),
    measure("percentile", (of) => of.percentile),
    measure("sentences", (of) => of.sentences.length),
    sourceColumn(),
    actionColumn("abstracts", open),
  ];
}

/** A class's abstracts, each of which opens in the Coherence view. */
export function Abstracts(): JSX.Element {
  const { abstracts } = work.value;
  const all = abstracts.map((text, at) => ({ text, at }));
  const scored = abstracts.filter(({ analysis }) => analysis).length;
  const { value: version } = useAnswer((engine) => engine.coherence.version(), []);
  const listing = useListing("abstracts", all, columns(), scored);
  const { rows, sorting, sortBy } = listing;
  return (
    <>
      <Unscored rows={all.filter(({ text }) => causeOf(text))} open={open} />
      <Outdated
        texts={abstracts.filter(
          ({ analysis }) => version && analysis && analysis.version !== version,
        )}
      />
      <Toolbar
        kind="abstracts"
        listing={listing}
        all={all}
        name={t.kinds.abstracts.toLowerCase()}
        table={(engine) => engine.cohort.abstractTable(rows.map(({ text }) => text))}
      />
      <DataTable
        label={t.kinds.abstracts}
        columns={columns()}
        rows={rows}
        sorting={sorting}
        onSort={sortBy}
        scored={scored}
      />
      <p class="muted small">{t.notAGrade}</p>
    </>
  );
}
