import type { Agreement, Story } from "@pkg/meada";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { messages, number, percent } from "../i18n";
import { describe } from "../i18n/errors";
import { t as recall } from "../recall/messages";
import { FileButton } from "../ui/files";
import { Notice } from "../ui/Notice";
import { work } from "../work/store";
import { BlandAltmanPlot } from "./BlandAltmanPlot";
import { placeOf } from "./listing";
import { workOf, type Row } from "./rows";
import { openings } from "./saving";
import { Some } from "./Some";

const t = messages(
  {
    intro:
      "Compare as pontuações desta coorte, com as suas decisões, às de outro avaliador. Serve um trabalho salvo com os recontos que ele conferiu, ou uma planilha com a pessoa, o momento e uma coluna de 0 e 1 por unidade (ou só “total”).",
    names: "Nomes das colunas das unidades",
    choose: "Abrir o arquivo do outro avaliador",
    matched: "Recontos comparados",
    icc: "ICC dos totais",
    iccHint: "ICC(2,1): efeitos aleatórios, concordância absoluta, um avaliador.",
    bias: "Diferença média",
    limits: "Limites de 95%",
    range: (from: string, to: string) => `${from} a ${to}`,
    unmatched: (count: number) =>
      `Sem um reconto correspondente, ou com mais de um: ${number(count)}`,
    byUnit: "Concordância por unidade",
    rated: "n",
    agreed: "Acordo",
    kappa: "Kappa",
    noKappa: "O kappa é indefinido (–) quando os dois sempre deram a mesma e única resposta.",
  },
  {
    intro:
      "Compare this cohort's scores, with your decisions, to another rater's. Give saved work with the retellings that they reviewed, or a spreadsheet with the person, the moment and a column of 0 and 1 for each unit (or only “total”).",
    names: "Names of the units' columns",
    choose: "Open the other rater's file",
    matched: "Retellings compared",
    icc: "ICC of the totals",
    iccHint: "ICC(2,1): random effects, absolute agreement, one rater.",
    bias: "Mean difference",
    limits: "95% limits",
    range: (from, to) => `${from} to ${to}`,
    unmatched: (count) => `With no matching retelling, or more than one: ${number(count)}`,
    byUnit: "Agreement by unit",
    rated: "n",
    agreed: "Agreed",
    kappa: "Kappa",
    noKappa: "Kappa is undefined (–) when both always gave the same one answer.",
  },
);

const ratings = signal<File | null>(null);

openings.subscribe(() => (ratings.value = null));

export function Raters({ story, rows }: { story: Story; rows: Row[] }): JSX.Element {
  const file = ratings.value;
  const own = useMemo(() => workOf(rows), [work.value]);
  const { value, error } = useAnswer(
    file && ((engine) => engine.cohort.agreement(own, story.id, file)),
    [file, own],
  );
  return (
    <div class="stack" data-testid="raters">
      <p class="prose">{t.intro}</p>
      <details>
        <summary>{t.names}</summary>
        <p class="small">{story.unit.map(({ id }) => id).join(", ")}</p>
      </details>
      <div class="row">
        <FileButton
          class={value ? undefined : "primary"}
          testId="rater-file"
          onFiles={([first]) => (ratings.value = first)}
        >
          {t.choose}
        </FileButton>
        <span class="muted">{file?.name}</span>
      </div>
      {Boolean(error) && (
        <Notice tone="bad">
          {file?.name}: {describe(error)}
        </Notice>
      )}
      {value && <Results story={story} agreement={value} />}
    </div>
  );
}

function Results({ story, agreement }: { story: Story; agreement: Agreement }): JSX.Element {
  const { matched, unmatched, icc, bland_altman: limits, totals, units } = agreement;
  const shown = (value: number | null | undefined) =>
    typeof value === "number" ? number(value) : "–";
  const figures = {
    matched: number(matched),
    icc: shown(icc),
    bias: shown(limits?.bias),
    limits: limits ? t.range(number(limits.lower), number(limits.upper)) : "–",
  };
  return (
    <>
      {unmatched.length > 0 && (
        <details class="notice warn">
          <summary>{t.unmatched(unmatched.length)}</summary>
          <Some items={unmatched}>{(origin) => `${origin.person} (${placeOf(origin)})`}</Some>
        </details>
      )}
      <div class="columns">
        <section class="card stack">
          <dl class="figures" aria-live="polite">
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt class="muted small">{t[name as keyof typeof figures]}</dt>
                <dd data-testid={name}>{value}</dd>
              </div>
            ))}
          </dl>
          {limits && <BlandAltmanPlot totals={totals} limits={limits} />}
          <p class="muted small">{t.iccHint}</p>
        </section>
        {units.some(({ rated }) => rated) && (
          <section class="card stack">
            <h2>{t.byUnit}</h2>
            <table data-testid="kappas">
              <thead>
                <tr>
                  <th scope="col">{recall.unit}</th>
                  {[t.rated, t.agreed, t.kappa].map((title) => (
                    <th key={title} scope="col" class="number">
                      {title}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {units.map(({ id, rated, agreed, kappa }) => (
                  <tr key={id}>
                    <th scope="row" lang="pt-BR">
                      {story.unit.find((unit) => unit.id === id)?.label}
                    </th>
                    <td class="number">{number(rated)}</td>
                    <td class="number">{rated ? percent(agreed / rated) : "–"}</td>
                    <td class="number">{shown(kappa)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            <p class="muted small">{t.noKappa}</p>
          </section>
        )}
      </div>
    </>
  );
}
