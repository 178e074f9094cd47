// The evidence of a break, in words that a student can act on.

import type { Reason, Span } from "@pkg/meada";
import { locale, messages } from "../i18n";
import { quote, type Reading } from "./reading";

export interface Explanation {
  finding: string;
  advice: string;
}

const WORDS_QUOTED = 3;

const t = messages(
  {
    offTopic: (words: string) =>
      `Parece tratar de outro assunto${words && `: neste trecho, só ela fala de ${words}`}.`,
    offTopicAdvice: "Diga o que isso tem a ver com o seu tema, ou retire a frase.",
    noLinkBefore: "Não retoma nada do que as frases logo antes dela mencionam.",
    noLinkBeforeAdvice: (words: string) =>
      `Retome um termo da frase anterior${words && `, como ${words}`}.`,
    noLinkAfter: "As frases seguintes não retomam nada do que esta apresenta.",
    noLinkAfterAdvice: (words: string) =>
      `Abra o texto com o assunto que vem a seguir${words && `, como ${words}`}.`,
    pronoun: (word: string) => `Não fica claro a quem ou a que ${word} se refere.`,
    pronounAdvice: "Troque o pronome pelo nome, ou apresente esse nome antes.",
    demonstrative: (words: string) => `${words} aponta para algo que ainda não foi mencionado.`,
    demonstrativeAdvice: "Apresente a ideia antes, ou diga aqui do que se trata.",
    connective: (words: string) => `O texto abre com ${words}, que supõe uma frase anterior.`,
    connectiveAdvice: "Escreva a frase que falta, ou retire o conectivo.",
    acronym: (word: string, sentence: number) =>
      `A sigla ${word} só é explicada depois, na frase ${sentence}.`,
    acronymAdvice: "Escreva o nome por extenso na primeira vez em que a sigla aparece.",
    betterAfter: (sentence: number) => `Ficaria melhor depois da frase ${sentence}.`,
    betterFirst: "Ficaria melhor no começo do texto.",
    betterElsewhereAdvice: "Experimente mudá-la de lugar e releia.",
    abruptShift: (sentence: number) =>
      `A passagem da frase ${sentence} para esta é brusca, como se faltasse um passo.`,
    abruptShiftAdvice: "Veja se falta uma frase, ou uma expressão que ligue as duas.",
    notAnOpening: "Não parece a frase de abertura de um resumo.",
    notAnOpeningAdvice: "Antes dela, apresente o tema ou o objetivo do trabalho.",
  },
  {
    offTopic: (words) =>
      `It seems to be about something else${words && `: in this passage, it alone speaks of ${words}`}.`,
    offTopicAdvice: "Say what this has to do with your topic, or remove the sentence.",
    noLinkBefore: "It takes up nothing that the sentences just before it mention.",
    noLinkBeforeAdvice: (words) =>
      `Take up a term of the sentence before${words && `, such as ${words}`}.`,
    noLinkAfter: "The next sentences take up nothing that this one introduces.",
    noLinkAfterAdvice: (words) =>
      `Open with the subject that comes next${words && `, such as ${words}`}.`,
    pronoun: (word) => `It is unclear who or what ${word} refers to.`,
    pronounAdvice: "Put the noun in place of the pronoun, or introduce that noun earlier.",
    demonstrative: (words) => `${words} points to something that has not been mentioned.`,
    demonstrativeAdvice: "Introduce the idea earlier, or say here what it is.",
    connective: (words) => `The text opens with ${words}, which needs a sentence before it.`,
    connectiveAdvice: "Write the missing sentence, or remove the connective.",
    acronym: (word, sentence) =>
      `The acronym ${word} is spelt out only later, in sentence ${sentence}.`,
    acronymAdvice: "Spell the name out the first time that the acronym appears.",
    betterAfter: (sentence) => `It would fit better after sentence ${sentence}.`,
    betterFirst: "It would fit better at the start of the text.",
    betterElsewhereAdvice: "Try moving it, and read the text again.",
    abruptShift: (sentence) =>
      `The step from sentence ${sentence} to this one is abrupt, as if something were missing.`,
    abruptShiftAdvice: "See whether a sentence, or a phrase that links the two, is missing.",
    notAnOpening: "It does not read like the opening of an abstract.",
    notAnOpeningAdvice: "Before it, introduce the topic or the aim of the work.",
  },
);

function list(words: string[], type: Intl.ListFormatType): string {
  const quoted = [...new Set(words)].slice(0, WORDS_QUOTED).map((word) => `“${word}”`);
  return new Intl.ListFormat(locale.value, { type }).format(quoted);
}

/** What a sentence is about: its subjects and objects before its other nouns. */
function topics({ analysis }: Reading, sentence: number): string {
  const nouns = analysis.sentences[sentence]?.entities ?? [];
  const ranked = nouns.toSorted((a, b) => Number(a.role === "X") - Number(b.role === "X"));
  return list(
    ranked.map(({ lemma }) => lemma),
    "disjunction",
  );
}

/** Why the thread breaks at a sentence, the main reason first. */
export function explain(reading: Reading, at: number): Explanation[] {
  const cite = (...spans: Span[]) =>
    list(
      spans.map((span) => quote(reading, span)),
      "conjunction",
    );

  function word(reason: Reason): [finding: string, advice: string] {
    switch (reason.code) {
      case "off_topic":
        return [t.offTopic(cite(...reason.words)), t.offTopicAdvice];
      case "no_link_before":
        return [t.noLinkBefore, t.noLinkBeforeAdvice(topics(reading, at - 1))];
      case "no_link_after":
        return [t.noLinkAfter, t.noLinkAfterAdvice(topics(reading, at + 1))];
      case "pronoun_without_antecedent":
        return [t.pronoun(cite(reason.span)), t.pronounAdvice];
      case "demonstrative_without_antecedent":
        return [t.demonstrative(cite(reason.span)), t.demonstrativeAdvice];
      case "connective_without_antecedent":
        return [t.connective(cite(reason.span)), t.connectiveAdvice];
      case "acronym_before_definition":
        return [t.acronym(cite(reason.span), reason.defined_in + 1), t.acronymAdvice];
      case "better_elsewhere":
        return [
          reason.after === null ? t.betterFirst : t.betterAfter(reason.after + 1),
          t.betterElsewhereAdvice,
        ];
      case "not_an_opening":
        return [t.notAnOpening, t.notAnOpeningAdvice];
      case "abrupt_shift":
        return [t.abruptShift(at), t.abruptShiftAdvice];
    }
  }

  const { reasons } = reading.analysis.sentences[at];
  return reasons.map(word).map(([finding, advice]) => ({ finding, advice }));
}
