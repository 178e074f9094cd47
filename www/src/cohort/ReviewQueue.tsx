import type { Retelling, Story, UnitScore } from "@pkg/meada";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { messages, number, percent } from "../i18n";
import { t as recall } from "../recall/messages";
import { marks, verdicts, type Verdict } from "../recall/sheet";
import { Legend } from "../recall/Transcript";
import { marked } from "../ui/HighlightedText";
import { Notice } from "../ui/Notice";
import { updateRetelling, work } from "../work/store";
import { nameOf } from "./common";
import { placeOf } from "./listing";
import { t as cohort } from "./messages";
import { doubts, open, type Row } from "./rows";

const t = messages(
  {
    progress: (done: number, all: number) => `${number(done)} de ${number(all)} conferidos`,
    finished: "Todos os recontos pontuados foram conferidos.",
    units: "Unidades, as mais duvidosas primeiro",
    noEvidence: "nenhum trecho",
    keys: { yes: "S", no: "N" },
    finish: "Concluir",
    previous: "Anterior",
    skip: "Pular",
    help: "↑ e ↓ escolhem a unidade, e Espaço a inverte. Concluir aceita todas como estão e passa ao próximo reconto.",
    full: "Abrir no Reconto",
  },
  {
    progress: (done, all) => `${number(done)} of ${number(all)} reviewed`,
    finished: "Every scored retelling has been reviewed.",
    units: "Units, the most doubtful first",
    noEvidence: "no evidence",
    keys: { yes: "Y", no: "N" },
    finish: "Finish",
    previous: "Previous",
    skip: "Skip",
    help: "↑ and ↓ choose the unit, and Space flips it. Finish accepts them all as they stand and goes to the next retelling.",
    full: "Open in Recall",
  },
);

/** The chance that the automatic verdict is wrong. */
function doubt({ probability }: UnitScore): number {
  return Math.min(probability, 1 - probability);
}

function weight(retelling: Retelling): number {
  return doubts(retelling).reduce((sum, unit) => sum + doubt(unit), 0);
}

export function ReviewQueue({ story, rows }: { story: Story; rows: Row[] }): JSX.Element {
  const scored = rows.filter(({ text }) => text.score);
  // Those that are reviewed meanwhile keep their place, so that the user can go back to them.
  const queue = useMemo(() => {
    const waiting = scored.filter(({ text }) => !text.reviewed);
    const weighed = waiting.map(({ at, text }) => ({ at, weight: weight(text) }));
    return weighed.sort((a, b) => b.weight - a.weight).map(({ at }) => at);
  }, [rows.length, scored.length]);
  const [chosen, setChosen] = useState(-1);
  const place = Math.max(0, queue.indexOf(chosen));
  const row = scored.find(({ at }) => at === queue[place]);
  const done = scored.filter(({ text }) => text.reviewed).length;

  function next(): void {
    const ahead = [...queue.slice(place + 1), ...queue.slice(0, place)];
    setChosen(ahead.find((at) => !work.peek().retellings[at].reviewed) ?? queue[place]);
  }

  const step = (by: number) => setChosen(queue[place + by] ?? queue[place]);
  return (
    <div class="stack" data-testid="review">
      <div class="row">
        <progress aria-label={cohort.panels.review} max={scored.length || 1} value={done} />
        <span data-testid="review-progress">{t.progress(done, scored.length)}</span>
      </div>
      {done > 0 && done === scored.length && <Notice tone="good">{t.finished}</Notice>}
      {row && <Desk story={story} row={row} onFinish={next} onStep={step} />}
    </div>
  );
}

interface DeskProps {
  story: Story;
  row: Row;
  onFinish: () => void;
  onStep: (by: number) => void;
}

function Desk({ story, row, onFinish, onStep }: DeskProps): JSX.Element {
  const { at, text: retelling } = row;
  const column = { retelling, assessment: { text: retelling.text, score: retelling.score! } };
  const rank = ({ automatic }: Verdict) => (automatic.doubtful ? doubt(automatic) : 0);
  const units = verdicts(story, column).sort((a, b) => rank(b) - rank(a));
  const [cursor, setCursor] = useState({ at, unit: 0 });
  const place = cursor.at === at ? cursor.unit : 0;
  const current = units[place];
  const desk = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);

  useLayoutEffect(() => list.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    for (const shown of desk.current!.querySelectorAll("mark.active, .current")) {
      shown.scrollIntoView({ block: "nearest" });
    }
  }, [at, place]);

  const moveTo = (unit: number) =>
    setCursor({ at, unit: Math.max(0, Math.min(unit, units.length - 1)) });
  const rule = (decisions: Verdict[], change?: Partial<Retelling>) => {
    const ruled = Object.fromEntries(decisions.map(({ unit, recalled }) => [unit.id, recalled]));
    updateRetelling(at, { overrides: { ...retelling.overrides, ...ruled }, ...change });
  };
  const decide = (recalled: boolean) => {
    rule([{ ...current, recalled }]);
    moveTo(place + 1);
  };
  const finish = () => {
    rule(
      units.filter(({ pending }) => pending),
      { reviewed: true },
    );
    onFinish();
  };
  const keys: Record<string, (() => void) | undefined> = {
    s: () => decide(true),
    y: () => decide(true),
    n: () => decide(false),
    " ": () => rule([{ ...current, recalled: !current.recalled }]),
    enter: finish,
    arrowdown: () => moveTo(place + 1),
    arrowup: () => moveTo(place - 1),
    home: () => moveTo(0),
    end: () => moveTo(units.length),
    arrowleft: () => onStep(-1),
    arrowright: () => onStep(1),
  };

  function onKeyDown(event: KeyboardEvent): void {
    const action = keys[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // A key held down must not pass verdicts that nobody has seen.
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  }

  const button = (label: string, key: string, action: () => void, kind?: string) => (
    <button
      class={kind}
      onClick={() => {
        action();
        list.current?.focus({ preventScroll: true });
      }}
    >
      {label} <kbd aria-hidden="true">{key}</kbd>
    </button>
  );

  return (
    <div ref={desk} class="columns review">
      <section class="card stack">
        <div class="row spread">
          <h2 aria-live="polite" data-testid="review-name">
            {nameOf(retelling)}{" "}
            {retelling.reviewed && <span class="badge good">✓ {cohort.reviewed}</span>}
          </h2>
          <span>
            {cohort.figures.total}:{" "}
            <output data-testid="review-total">{row.total !== null && number(row.total)}</output>
          </span>
        </div>
        <p class="excerpt scroll" lang="pt-BR" tabIndex={0}>
          {marked(retelling.text, marks(story, column, [current.unit.id]))}
        </p>
        <Legend />
        <div class="row spread">
          <span class="muted small">{placeOf(retelling)}</span>
          <button class="quiet" onClick={() => open(row)}>
            {t.full}
          </button>
        </div>
      </section>
      <section class="card stack">
        <div class="row spread actions">
          <div class="row">
            {button(recall.counts, t.keys.yes, () => decide(true))}
            {button(recall.doesNotCount, t.keys.no, () => decide(false))}
          </div>
          <div class="row">
            {button(t.previous, "←", () => onStep(-1), "quiet")}
            {button(t.skip, "→", () => onStep(1), "quiet")}
            {button(t.finish, "Enter", finish, "primary")}
          </div>
        </div>
        <ul
          ref={list}
          class="scroll"
          role="listbox"
          tabIndex={0}
          aria-label={t.units}
          aria-describedby="review-help"
          aria-activedescendant={`unit-${at}-${place}`}
          onKeyDown={onKeyDown}
        >
          {units.map((verdict, unit) => (
            <li
              key={verdict.unit.id}
              id={`unit-${at}-${unit}`}
              role="option"
              class={unit === place ? "current" : undefined}
              aria-selected={unit === place}
              data-unit={verdict.unit.id}
              onClick={() => moveTo(unit)}
            >
              <UnitLine verdict={verdict} />
            </li>
          ))}
        </ul>
        <p id="review-help" class="muted small">
          {t.help}
        </p>
      </section>
    </div>
  );
}

function UnitLine({ verdict }: { verdict: Verdict }): JSX.Element {
  const { unit, automatic, recalled, changed, pending, quote } = verdict;
  return (
    <>
      <span>
        <strong lang="pt-BR">{unit.label}</strong>{" "}
        {quote ? (
          <q lang="pt-BR">{quote}</q>
        ) : (
          automatic.doubtful && <span class="muted small">{t.noEvidence}</span>
        )}
      </span>
      {pending && (
        <span class="badge warn">
          {recall.doubtful}, {percent(automatic.probability)}
        </span>
      )}
      {changed && <span class="badge">{recall.changed}</span>}
      <span class={`verdict ${recalled ? "counts" : "muted"}`}>
        {recalled ? `✓ ${recall.counts}` : recall.doesNotCount}
      </span>
    </>
  );
}
