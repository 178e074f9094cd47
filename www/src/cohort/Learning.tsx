import type { Accord, Diagnosis, Lesson, Reference, Retelling, Story } from "@pkg/meada";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, type Engine } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { messages, number } from "../i18n";
import { t as recall } from "../recall/messages";
import { t as screening } from "../screening/messages";
import { isBuiltIn } from "../stories/add";
import { ErrorNotice, Notice } from "../ui/Notice";
import { work } from "../work/store";
import { adopt } from "./adopting";
import type { Row } from "./rows";

const t = messages(
  {
    learning: "Aprender com as suas decisões",
    learningHint:
      "O Meada ajusta o modelo desta história aos recontos que você conferiu. Para medir o ganho, cada reconto é pontuado por um modelo que não viu aquela pessoa.",
    reviewed: (count: number) => `Recontos conferidos: ${number(count)}`,
    learn: "Testar um novo modelo",
    working: "Calculando…",
    accord: "Concordância com você",
    before: "Modelo atual",
    after: "Novo modelo",
    measures: {
      f1: "F1 das unidades (1 é perfeito)",
      total_error: "Erro médio do total, em pontos",
    },
    better:
      "O novo modelo fica mais perto das suas decisões. Adotá-lo não muda as pontuações já feitas.",
    notBetter:
      "O novo modelo não supera o atual, que continua em uso. Confira mais recontos e teste de novo.",
    adopt: "Adotar o novo modelo",
    asCopy: "Esta história vem com o Meada e fica como está: a coorte passa para uma cópia sua.",
    adopted: (title: string) =>
      `Feito. A história “${title}” foi atualizada, e pode ser exportada em Histórias.`,
    reference: "Grupos de referência e triagem",
    referenceHint:
      "Com os recontos conferidos de pessoas com diagnóstico, a história ganha grupos de comparação e percentis. Só há estimativa de triagem se ela superar claramente o acaso em validação cruzada. A história guarda apenas contagens e coeficientes.",
    noGroups: "Nenhum reconto conferido tem grupo. Preencha a coluna Grupo da tabela.",
    group: (name: string, count: number) => `${name} (${number(count)})`,
    leftOut: "Deixar de fora",
    build: "Calcular os grupos",
    estimate: "Haverá estimativa de triagem.",
    noEstimate:
      "Não haverá estimativa de triagem: há poucas pessoas, ou a pontuação não separa os grupos claramente melhor que o acaso.",
    replaces: "Estes grupos substituem os que a história já tem.",
    useGroups: "Usar estes grupos",
  },
  {
    learning: "Learn from your decisions",
    learningHint:
      "Meada fits this story's model to the retellings that you reviewed. To measure the gain, each retelling is scored by a model that did not see that person.",
    reviewed: (count) => `Reviewed retellings: ${number(count)}`,
    learn: "Try a new model",
    working: "Working…",
    accord: "Agreement with you",
    before: "Current model",
    after: "New model",
    measures: {
      f1: "F1 over units (1 is perfect)",
      total_error: "Mean error of the total, in points",
    },
    better: "The new model agrees with you more. Adopting it changes no existing score.",
    notBetter:
      "The new model is no better than the current one, which stays. Review more retellings and try again.",
    adopt: "Adopt the new model",
    asCopy:
      "This story comes with Meada and stays as it is: the cohort moves to a copy of your own.",
    adopted: (title) => `Done. The story “${title}” is updated, and can be exported in Stories.`,
    reference: "Reference groups and screening",
    referenceHint:
      "From the reviewed retellings of people with a diagnosis, the story gets comparison groups and percentiles. It gets a screening estimate only if that is clearly above chance in cross-validation. The story keeps only counts and coefficients.",
    noGroups: "No reviewed retelling has a group. Fill in the table's Group column.",
    group: (name, count) => `${name} (${number(count)})`,
    leftOut: "Leave out",
    build: "Work out the groups",
    estimate: "There will be a screening estimate.",
    noEstimate:
      "There will be no screening estimate: there are too few people, or the score does not tell the groups apart clearly better than chance.",
    replaces: "These groups replace those that the story has.",
    useGroups: "Use these groups",
  },
);

interface Props {
  story: Story;
  reviewed: Retelling[];
}

/** The id of the story just updated. The panel cannot hold it, as it starts afresh with a copy. */
const adopted = signal("");

export function Learning({ story, rows }: { story: Story; rows: Row[] }): JSX.Element {
  const reviewed = rows.map(({ text }) => text).filter((text) => text.reviewed && text.score);
  return (
    <div class="stack" data-testid="learning">
      {adopted.value === story.id && <Notice tone="good">{t.adopted(story.title)}</Notice>}
      <p>{t.reviewed(reviewed.length)}</p>
      <div class="columns">
        <Model story={story} reviewed={reviewed} />
        <Groups story={story} reviewed={reviewed} />
      </div>
    </div>
  );
}

/** A button that asks the engine, and its answer for as long as the work and `inputs` stay the same. */
function useTrial<T>(
  label: string,
  call: (engine: Engine) => Promise<T>,
  inputs: unknown[] = [],
): [JSX.Element, T | undefined] {
  const [trial, setTrial] = useState<{ value?: T; error?: unknown } | null>(null);
  const busy = trial !== null && !trial.value && !trial.error;
  useEffect(() => setTrial(null), [work.value, ...inputs]);

  function run(): void {
    const asked = {};
    const settle = (answer: typeof trial) => setTrial((now) => (now === asked ? answer : now));
    adopted.value = "";
    setTrial(asked);
    ask(call).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
  }

  const control = (
    <>
      <div>
        <button aria-live="polite" onClick={() => busy || run()}>
          {busy ? t.working : label}
        </button>
      </div>
      <ErrorNotice error={trial?.error} />
    </>
  );
  return [control, trial?.value];
}

function Adopt({
  story,
  change,
  children,
}: {
  story: Story;
  change: Parameters<typeof adopt>[1];
  children: string;
}): JSX.Element {
  return (
    <>
      {isBuiltIn(story) && <p class="muted small">{t.asCopy}</p>}
      <div>
        <button class="primary" onClick={() => (adopted.value = adopt(story, change))}>
          {children}
        </button>
      </div>
    </>
  );
}

function Model({ story, reviewed }: Props): JSX.Element {
  const [control, lesson] = useTrial<Lesson>(t.learn, (engine) =>
    engine.cohort.learn(story, reviewed),
  );
  return (
    <section class="card stack">
      <h2>{t.learning}</h2>
      <p class="muted small">{t.learningHint}</p>
      {control}
      {lesson && (
        <>
          <table data-testid="lesson">
            <thead>
              <tr>
                <th scope="col">{t.accord}</th>
                <th scope="col" class="number">
                  {t.before}
                </th>
                <th scope="col" class="number">
                  {t.after}
                </th>
              </tr>
            </thead>
            <tbody>
              {(Object.keys(t.measures) as (keyof Accord)[]).map((measure) => (
                <tr key={measure}>
                  <th scope="row">{t.measures[measure]}</th>
                  <td class="number">{number(lesson.before[measure], 3)}</td>
                  <td class="number">{number(lesson.after[measure], 3)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <Notice tone={lesson.better ? "good" : undefined}>
            {lesson.better ? t.better : t.notBetter}
          </Notice>
          {lesson.better && (
            <Adopt story={story} change={{ unit: lesson.story.unit }}>
              {t.adopt}
            </Adopt>
          )}
        </>
      )}
    </section>
  );
}

/** More names than this are no groups, but some other column taken for one. */
const MOST_GROUPS = 30;

function Groups({ story, reviewed }: Props): JSX.Element {
  const names = [...new Set(reviewed.flatMap(({ group }) => group ?? []))].slice(0, MOST_GROUPS);
  const { value: evident } = useAnswer(
    (engine) => engine.cohort.diagnoses(names),
    [names.join("\n")],
  );
  const [chosen, setChosen] = useState(new Map<string, Diagnosis | null>());
  const diagnoses = new Map([...(evident ?? []), ...chosen]);
  const [control, reference] = useTrial<Reference>(
    t.build,
    (engine) => engine.cohort.reference(story, reviewed, diagnoses),
    [chosen],
  );
  return (
    <section class="card stack">
      <h2>{t.reference}</h2>
      <p class="muted small">{t.referenceHint}</p>
      <div class="row fields">
        {names.map((name) => (
          <label key={name} class="field">
            <span>{t.group(name, reviewed.filter(({ group }) => group === name).length)}</span>
            <select
              value={diagnoses.get(name) ?? ""}
              onChange={({ currentTarget }) =>
                setChosen(
                  new Map(chosen).set(name, (currentTarget.value || null) as Diagnosis | null),
                )
              }
            >
              <option value="">{t.leftOut}</option>
              {Object.entries(screening.groups).map(([diagnosis, title]) => (
                <option key={diagnosis} value={diagnosis}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        ))}
        {!names.length && <p>{t.noGroups}</p>}
      </div>
      {evident && names.length > 0 && control}
      {reference?.samples.map(({ moment, groups, estimator }) => (
        <div key={moment} data-testid="sample">
          <h3>{recall.retellings[moment]}</h3>
          {groups.map(({ diagnosis, totals }) => (
            <p key={diagnosis}>
              {screening.groups[diagnosis]}: {screening.spread(totals)}
            </p>
          ))}
          <p class="small">
            <strong>{estimator?.curves ? t.estimate : t.noEstimate}</strong>{" "}
            {estimator && screening.validation(estimator.plain)}
          </p>
        </div>
      ))}
      {reference && story.reference && <p class="muted small">{t.replaces}</p>}
      {reference && (
        <Adopt story={story} change={{ reference }}>
          {t.useGroups}
        </Adopt>
      )}
    </section>
  );
}
