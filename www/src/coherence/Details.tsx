import type { Configuration, Table, TransitionTable } from "@pkg/meada";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ExportTable } from "../cohort/ExportTable";
import type { Engine } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { number, percent } from "../i18n";
import { ErrorNotice } from "../ui/Notice";
import { t } from "./messages";
import type { Reading } from "./reading";
import { DECIMALS, mentionTable, sentenceTable, transitionName, transitionTable } from "./tables";

const LENGTHS = [1, 2, 3, 4];

export function Details({ reading }: { reading: Reading }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details
      class="card"
      data-testid="details"
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{t.details}</summary>
      {open && <Figures reading={reading} />}
    </details>
  );
}

function Figures({ reading }: { reading: Reading }): JSX.Element {
  const { text, options, analysis } = reading;
  const [length, setLength] = useState(2);
  const [chosen, setChosen] = useState(0);
  const transitions = (engine: Engine) => engine.coherence.transitions(text, length, options);
  const { value: tables, error } = useAnswer(transitions, [reading, length]);
  const exports: Record<keyof typeof t.tables, (engine: Engine) => Promise<Table>> = {
    transitions: (engine) => transitions(engine).then(transitionTable),
    mentions: async () => mentionTable(reading),
    sentences: async () => sentenceTable(reading),
  };
  const [exported, setExported] = useState<keyof typeof exports>("transitions");
  return (
    <div class="stack">
      <ul class="plain">
        <li>
          {t.problemProbability}: <strong>{percent(analysis.problem_probability)}</strong>
        </li>
        <li>
          {t.orderScore}: <strong>{number(analysis.order_score)}</strong>
        </li>
      </ul>
      <p class="small muted">{t.detailsHint}</p>
      <div class="row fields">
        <label class="field">
          <span>{t.configuration}</span>
          <select value={chosen} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
            {tables?.map(({ configuration }, at) => (
              <option key={at} value={at}>
                {nameOf(configuration)}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          <span>{t.length}</span>
          <select value={length} onChange={(event) => setLength(Number(event.currentTarget.value))}>
            {LENGTHS.map((option) => (
              <option key={option}>{option}</option>
            ))}
          </select>
        </label>
      </div>
      <ErrorNotice error={error} />
      {tables && <Transitions table={tables[chosen]} />}
      <div class="row fields">
        <label class="field">
          <span>{t.exported}</span>
          <select
            value={exported}
            onChange={(event) => setExported(event.currentTarget.value as typeof exported)}
          >
            {Object.entries(t.tables).map(([key, name]) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <ExportTable name={`meada-${t.files[exported]}`} table={exports[exported]} />
      </div>
    </div>
  );
}

function nameOf({ syntax, salience }: Configuration): string {
  return t.configurationOf(syntax ? "+" : "−", salience ? "+" : "−");
}

function Transitions({ table }: { table: TransitionTable }): JSX.Element {
  const { configuration, transitions, type_token } = table;
  const classes = configuration.salience ? [true, false] : [null];
  const columns = classes.map((salient) => transitions.filter((row) => row.salient === salient));
  const headings = configuration.salience ? [t.salient, t.notSalient] : [t.probability];
  return (
    <>
      <div class="scroll transitions" tabIndex={0} role="group" aria-label={nameOf(configuration)}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t.transition}</th>
              {headings.map((heading) => (
                <th key={heading} scope="col" class="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {columns[0].map(({ roles }, at) => (
              <tr key={roles}>
                <th scope="row">{transitionName(roles)}</th>
                {columns.map((column, side) => (
                  <td key={side} class="number">
                    {number(column[at].probability, DECIMALS)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p>
        {t.typeToken}:{" "}
        {type_token.map(({ roles, ratio }) => `${roles} ${number(ratio, DECIMALS)}`).join("; ")}
      </p>
    </>
  );
}
