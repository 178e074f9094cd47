import type { Story, Unit, UnitScore } from "@pkg/meada";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { number } from "../i18n";
import { describe } from "../i18n/errors";
import { outOf } from "../recall/sheet";
import { HighlightedText } from "../ui/HighlightedText";
import { ErrorNotice, Notice } from "../ui/Notice";
import { work } from "../work/store";
import { useDraft } from "./draft";
import { t } from "./messages";
import { UnitForm } from "./UnitForm";
import { insert } from "./units";

interface Props {
  story: Story;
  readOnly: boolean;
  /** What can be done with the story as a whole. */
  children: ComponentChildren;
}

export function Editor({ story: stored, readOnly, children }: Props): JSX.Element {
  const { story, error, change, undo } = useDraft(stored);
  const [chosen, choose] = useState(0);
  const at = Math.min(chosen, story.unit.length - 1);
  const [text, setText] = useState("");
  const trial = useAnswer(text ? (engine) => engine.stories.trial(stored, text) : null, [
    stored,
    text,
  ]);
  const used = work.value.retellings.filter((retelling) => retelling.story === story.id).length;

  // A new unit has its id only in the stored story.
  const scores = story.unit.map((unit) => {
    const id = unit.id || stored.unit.find(({ label }) => label === unit.label)?.id;
    return trial.value?.score.units.find((score) => score.id === id);
  });

  function changeUnits(unit: Unit[], then: number, run?: string): void {
    change({ unit }, run);
    choose(then);
  }

  return (
    <>
      <div class="row spread fields">
        <label class="field story-title">
          <span>{t.storyTitle}</span>
          <input
            autocomplete="off"
            disabled={readOnly}
            value={story.title}
            onInput={(event) => change({ title: event.currentTarget.value }, "title")}
          />
        </label>
        <div class="row">
          {!readOnly && (
            <button disabled={!undo} onClick={undo}>
              {t.undo}
            </button>
          )}
          {children}
        </div>
      </div>
      {readOnly ? <Notice>{t.builtIn}</Notice> : <p class="muted small">{t.keptInTab}</p>}
      {!readOnly && used > 0 && <Notice tone="warn">{t.willRescore(used)}</Notice>}
      <ErrorNotice error={error}>{t.notApplied}</ErrorNotice>
      <div class="story-editor">
        <section class="card unit-list">
          <h2>{t.units(story.unit.length)}</h2>
          <UnitList units={story.unit} at={at} scores={scores} onChoose={choose} />
          {!readOnly && (
            <button class="quiet" onClick={() => changeUnits(insert(story.unit, at + 1), at + 1)}>
              {t.addUnit}
            </button>
          )}
        </section>
        <UnitForm units={story.unit} at={at} readOnly={readOnly} onChange={changeUnits} />
        <section class="card transcript story-trial">
          <div class="row spread">
            <h2>{t.trial}</h2>
            <output class="total" data-testid="trial-total" aria-label={t.trialTotal}>
              {trial.value ? outOf(trial.value.tally.total, trial.value.tally.maximum) : "–"}
            </output>
          </div>
          <HighlightedText
            testId="trial"
            label={t.trial}
            placeholder={t.trialHint}
            value={text}
            onInput={setText}
            markedText={trial.value?.text ?? ""}
            marks={(trial.value?.score.units ?? []).flatMap(({ id, doubtful, evidence }) => {
              const kind = doubtful ? "doubtful" : "evidence";
              const classes = id === scores[at]?.id ? `${kind} active` : kind;
              return evidence.map((span) => ({ ...span, class: classes }));
            })}
          />
          {trial.error !== undefined && <Notice tone="warn">{describe(trial.error)}</Notice>}
        </section>
      </div>
    </>
  );
}

interface ListProps {
  units: Unit[];
  at: number;
  scores: (UnitScore | undefined)[];
  onChoose: (at: number) => void;
}

function UnitList({ units, at, scores, onChoose }: ListProps): JSX.Element {
  return (
    <ol data-testid="story-units">
      {units.map(({ label, points = 1, kind }, index) => {
        const score = scores[index];
        return (
          <li key={index}>
            <button aria-pressed={index === at} onClick={() => onChoose(index)}>
              <span lang="pt-BR">{label.trim() || <em>{t.blankUnit}</em>}</span>
              {kind === "main" && <span class="muted small">{t.kinds.main}</span>}
              {points !== 1 && <span class="muted small">{number(points)} pt</span>}
              {score?.doubtful && <span class="badge warn">{t.doubtful}</span>}
              {score?.recalled && <span class="badge good">{t.recalled}</span>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
