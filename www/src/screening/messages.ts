import type { Auc, Band, Diagnosis, NoEstimate, NormError } from "@pkg/meada";
import type { Totals, Validation, Years } from "@pkg/meada";
import { messages, number, percent } from "../i18n";
import { wordErrors } from "../i18n/errors";

const list = (parts: unknown[]): string => parts.filter(Boolean).join("; ");
const lowest = ({ counts }: Totals): string => number(counts.at(0)?.[0] ?? 0);
const highest = ({ counts }: Totals): string => number(counts.at(-1)?.[0] ?? 0);

export const t = messages(
  {
    title: "Comparação e triagem",
    groups: {
      control: "Controles",
      mci: "Comprometimento leve (CCL)",
      alzheimer: "Doença de Alzheimer",
      impaired: "Com comprometimento",
    } satisfies Record<Diagnosis, string>,
    similarControls: "Controles semelhantes",
    patient: (total: number) => `Este reconto: ${number(total)}`,
    sizeAndMedian: ({ size, median }: Totals) => `n = ${size}, mediana ${number(median)}`,
    spread: (totals: Totals) =>
      `${totals.size} pessoas, de ${lowest(totals)} a ${highest(totals)} pontos, mediana ${number(totals.median)}`,
    bar: (total: number, people: number) => `Total ${number(total)}: n = ${people}`,
    researchSamples: "Totais em amostras de pesquisa. Não são as normas do teste.",
    percentile: (rank: number) =>
      rank === 0 ? "Abaixo de todos" : rank === 100 ? "Acima de todos" : `Percentil ${whole(rank)}`,
    among: (size: number, band: string | null): string =>
      band
        ? `entre ${size} controles com ${band}.`
        : `entre ${size} controles de qualquer escolaridade.`,
    noPercentile: "Há poucos controles para calcular um percentil.",
    range: (from: string, to: string) => `${from} a ${to}`,
    upTo: (to: string) => `até ${to}`,
    atLeast: (from: string) => `ao menos ${from}`,
    ofAge: "anos de idade",
    ofSchool: "anos de estudo",
    and: " e ",
    otherMethod:
      "Este método acha menos unidades que um clínico. Revise-as antes de comparar o total.",

    chance: "Chance estimada de comprometimento:",
    under: (share: string) => `menos de ${share}`,
    over: (share: string) => `mais de ${share}`,
    flagged: "Abaixo do ponto de corte: convém avaliar melhor.",
    notFlagged: "Não ficou abaixo do ponto de corte, o que não exclui comprometimento.",
    aid: "É um auxílio, não um diagnóstico.",
    schooling: {
      adjusted: "A escolaridade foi levada em conta.",
      unknown:
        "Sem a escolaridade, vale o corte de quem estudou pouco, e a chance sai alta demais para essas pessoas.",
      ignored:
        "A amostra não permite descontar a escolaridade: quem estudou pouco lembra menos, mesmo sem comprometimento.",
    },
    askSchooling: "Informe os anos de estudo.",

    baseRate: (rate: string) =>
      `Supõe que ${rate} dos avaliados têm comprometimento, como na amostra.`,
    validation: (v: Validation): string =>
      `Em validação cruzada (${v.impaired} pessoas com comprometimento, ${v.controls} controles): sensibilidade de ${percent(v.sensitivity)}, especificidade de ${percent(v.specificity)}${v.low_schooling_specificity === null ? "" : ` (${percent(v.low_schooling_specificity!)} com menos de 8 anos de estudo)`}, ${t.auc(v.auc)}.`,
    auc: ({ value, low, high }: Auc) =>
      `AUC de ${number(value)} (IC 95%: ${number(low)} a ${number(high)})`,
    noEstimate: "Sem estimativa de risco.",

    norms: "Normas publicadas e escore z",
    normsHint:
      "Copie do manual a média e o desvio padrão de cada faixa. Deixe em branco um limite que não exista. As normas desta história ficam neste navegador e no trabalho salvo.",
    normsNotKept: "Este navegador não guardou as normas: salve o trabalho para não perdê-las.",
    source: "Fonte",
    maximum: "Total máximo nas normas",
    band: (count: number) => `Faixa ${count}`,
    bounds: {
      age: { from: "Idade, de", to: "Idade, até" },
      schooling: { from: "Estudo, de", to: "Estudo, até" },
    },
    mean: "Média",
    sd: "Desvio padrão",
    moment: "Reconto",
    addBand: "Adicionar faixa",
    removeBand: "Remover",
    notANumber: "Não é um número",
    noZ: "Sem escore z.",
    meanAndSd: (mean: number, sd: number) => `média ${number(mean)}, DP ${number(sd)}`,
    byNorm: (parts: string[]) => `pelas normas informadas (${list(parts)}).`,
  },
  {
    title: "Comparison and screening",
    groups: {
      control: "Controls",
      mci: "Mild impairment (MCI)",
      alzheimer: "Alzheimer's disease",
      impaired: "With impairment",
    },
    similarControls: "Similar controls",
    patient: (total) => `This retelling: ${number(total)}`,
    sizeAndMedian: ({ size, median }) => `n = ${size}, median ${number(median)}`,
    spread: (totals) =>
      `${totals.size} people, from ${lowest(totals)} to ${highest(totals)} points, median ${number(totals.median)}`,
    bar: (total, people) => `Total ${number(total)}: n = ${people}`,
    researchSamples: "Totals in research samples. These are not the test's norms.",
    percentile: (rank) =>
      rank === 0 ? "Below everyone" : rank === 100 ? "Above everyone" : `Percentile ${whole(rank)}`,
    among: (size, band) =>
      band ? `among ${size} controls with ${band}.` : `among ${size} controls of any schooling.`,
    noPercentile: "There are too few controls for a percentile.",
    range: (from, to) => `${from} to ${to}`,
    upTo: (to) => `up to ${to}`,
    atLeast: (from) => `at least ${from}`,
    ofAge: "years of age",
    ofSchool: "years of schooling",
    and: " and ",
    otherMethod:
      "This method finds fewer units than a clinician. Review them before comparing the total.",

    chance: "Estimated chance of impairment:",
    under: (share) => `under ${share}`,
    over: (share) => `over ${share}`,
    flagged: "Below the cutoff: worth assessing further.",
    notFlagged: "Not below the cutoff, which does not rule out impairment.",
    aid: "This is an aid, not a diagnosis.",
    schooling: {
      adjusted: "Schooling has been allowed for.",
      unknown:
        "Without schooling, the cutoff is that of people who had little, and the chance runs too high for them.",
      ignored:
        "The sample cannot allow for schooling: people who had little recall less, even without impairment.",
    },
    askSchooling: "Enter the years of schooling.",

    baseRate: (rate) =>
      `It assumes that ${rate} of those tested have impairment, as in the sample.`,
    validation: (v): string =>
      `In cross-validation (${v.impaired} people with impairment, ${v.controls} controls): sensitivity ${percent(v.sensitivity)}, specificity ${percent(v.specificity)}${v.low_schooling_specificity === null ? "" : ` (${percent(v.low_schooling_specificity!)} with under 8 years of schooling)`}, ${t.auc(v.auc)}.`,
    auc: ({ value, low, high }) =>
      `AUC ${number(value)} (95% CI: ${number(low)} to ${number(high)})`,
    noEstimate: "No estimate of risk.",

    norms: "Published norms and z-score",
    normsHint:
      "Copy each band's mean and standard deviation from the manual. Leave blank a limit that it lacks. This story's norms are kept in this browser and in saved work.",
    normsNotKept: "This browser did not keep the norms: save the work so as not to lose them.",
    source: "Source",
    maximum: "Highest total in the norms",
    band: (count) => `Band ${count}`,
    bounds: {
      age: { from: "Age, from", to: "Age, to" },
      schooling: { from: "Schooling, from", to: "Schooling, to" },
    },
    mean: "Mean",
    sd: "SD",
    moment: "Retelling",
    addBand: "Add a band",
    removeBand: "Remove",
    notANumber: "Not a number",
    noZ: "No z-score.",
    meanAndSd: (mean, sd) => `mean ${number(mean)}, SD ${number(sd)}`,
    byNorm: (parts) => `by the norms entered (${list(parts)}).`,
  },
);

/** Rounding must not reach 0 or 100, which would claim that nobody scored further out. */
function whole(rank: number): number {
  return Math.min(99, Math.max(1, Math.round(rank)));
}

/** Such as "up to 8 years of schooling". Empty for a band that holds everyone. */
export function bandName({ age, schooling }: Band): string {
  const name = ({ from = null, to = null }: Years = {}, unit: string) => {
    if (from === null) return to === null ? [] : `${t.upTo(number(to))} ${unit}`;
    return `${to === null ? t.atLeast(number(from)) : t.range(number(from), number(to))} ${unit}`;
  };
  return [name(age, t.ofAge), name(schooling, t.ofSchool)].flat().join(t.and);
}

wordErrors<NoEstimate | NormError>(
  {
    no_reference: () =>
      "Esta história não tem grupos de referência. Eles podem ser criados na Coorte, a partir de recontos revisados com diagnóstico.",
    key_changed: () =>
      "As unidades ou os pontos mudaram depois que os grupos de referência foram criados, e os totais já não se comparam.",
    other_moment: () => "Não há grupos de referência para este momento do reconto.",
    too_few_people: ({ needed }) =>
      `A amostra precisaria de ao menos ${needed} controles e ${needed} pessoas com comprometimento.`,
    near_chance: ({ validation: v }) =>
      `Nesta história, a pontuação não separou as ${v.impaired} pessoas com comprometimento dos ${v.controls} controles claramente melhor que o acaso: ${t.auc(v.auc)}, e o acaso dá 0,5.`,
    outside_sample: ({ covered }) =>
      `A amostra só tem pessoas com ${bandName(covered)}, por isso também não há percentil.`,
    norm_missing: () =>
      "Nenhuma faixa das normas cobre este reconto. Confira a idade e os anos de estudo.",
    norm_scale: ({ maximum }) =>
      `Informe o total máximo nas normas. Elas só valem se usarem a mesma chave, de ${number(maximum)} pontos.`,
    norms_overlap: ({ first, second }) =>
      `As faixas ${first + 1} e ${second + 1} cobrem esta pessoa. Corrija os limites de uma delas.`,
    norm_values: ({ norm, maximum }) =>
      `A faixa ${norm + 1} precisa de média entre 0 e ${number(maximum)} e de desvio padrão maior que 0.`,
  },
  {
    no_reference: () =>
      "This story has no reference groups. They can be built in Cohort, from reviewed retellings with a diagnosis.",
    key_changed: () =>
      "The units or points have changed since the reference groups were built, so the totals no longer compare.",
    other_moment: () => "There are no reference groups for this moment of retelling.",
    too_few_people: ({ needed }) =>
      `The sample would need at least ${needed} controls and ${needed} people with impairment.`,
    near_chance: ({ validation: v }) =>
      `On this story, the score did not tell the ${v.impaired} people with impairment from the ${v.controls} controls clearly better than chance: ${t.auc(v.auc)}, where chance gives 0.5.`,
    outside_sample: ({ covered }) =>
      `The sample has only people with ${bandName(covered)}, so there is no percentile either.`,
    norm_missing: () =>
      "No band of the norms covers this retelling. Check the age and years of schooling.",
    norm_scale: ({ maximum }) =>
      `Enter the highest total in the norms. They apply only if they use the same key, of ${number(maximum)} points.`,
    norms_overlap: ({ first, second }) =>
      `Bands ${first + 1} and ${second + 1} both cover this person. Correct the limits of one.`,
    norm_values: ({ norm, maximum }) =>
      `Band ${norm + 1} needs a mean between 0 and ${number(maximum)} and an SD above 0.`,
  },
);
