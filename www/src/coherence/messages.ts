import type { CoherenceError, Link, Role, Thread } from "@pkg/meada";
import { messages, number } from "../i18n";
import { wordErrors } from "../i18n/errors";

export const t = messages(
  {
    title: "Coerência de um resumo",
    example: "Ver um exemplo",
    open: "Abrir arquivo",
    fresh: "Novo texto",
    freshHint: "Limpa a tela. O texto atual continua na Coorte.",
    openedMany: (count: number) =>
      `O arquivo tem ${number(count)} textos. Este é o primeiro; todos estão na Coorte.`,
    pdf: "O Meada não abre PDF. Copie o resumo no seu leitor de PDF e cole aqui: as quebras de linha e os hifens não atrapalham.",
    text: "Seu texto",
    placeholder: "Cole ou escreva aqui o seu resumo. Pode colar direto de um PDF.",
    author: "Autor ou título, para o relatório",
    perLine: "Cada linha é uma frase",
    welcome: "Onde o leitor perde o fio da meada?",
    welcomeSteps: [
      "Cole um resumo em português, com três frases ou mais. Um capítulo inteiro também serve.",
      "O Meada segue aquilo de que o texto fala, de uma frase a outra, e mostra onde o fio se rompe e por quê.",
      "Reescreva aqui mesmo: a leitura muda enquanto você digita.",
    ],
    working: "Lendo o texto…",
    retry: "Tentar de novo",
    outdated: (version: string) => `Esta leitura foi salva com outro modelo (${version}).`,
    reanalyse: "Ler de novo",

    threads: {
      holds: "O fio se mantém",
      loose: "O fio está frouxo",
      breaks: "O fio se rompe",
    } satisfies Record<Thread, string>,
    atSentence: (sentence: number) => `na frase ${sentence}`,
    atPlaces: (count: number) => `em ${number(count)} pontos`,
    meanings: {
      holds: "O Meada não encontrou nenhuma frase que destoe das vizinhas.",
      loose:
        "O Meada não encontrou uma quebra, mas as frases se ligam menos do que na maioria dos resumos. Procure começar cada frase por algo que a anterior já apresentou.",
      breaks:
        "Releia o que está marcado com ▲ e decida se vale mudar. Uma só quebra já derruba o percentil.",
    } satisfies Record<Thread, string>,
    weakest: (sentence: number) => `O elo mais fraco parece ser a frase ${sentence}.`,
    percentile: (rank: number) => `Percentil ${rank}`,
    percentileMeaning: (rank: number) =>
      rank < 1
        ? "menos encadeado que quase todos os resumos de teses e dissertações."
        : `mais encadeado que ${Math.min(rank, 99)} de cada 100 resumos de teses e dissertações.`,
    scale: ["menos encadeado", "mais encadeado"],
    caveat:
      "É uma estimativa automática de como as frases se ligam, e pode errar. Não é uma nota: não avalia o conteúdo nem a gramática.",
    longCaveat:
      "O modelo aprendeu com resumos. Num texto longo, ele deixa passar mais quebras, e o percentil diz pouco.",

    breaks: "Onde o fio se rompe",
    sentence: (sentence: number) => `Frase ${sentence}`,
    editSentence: "Editar",
    moreBreaks: (count: number) => `Mostrar mais (faltam ${number(count)})`,
    otherBreaks: (count: number) => `Quebras não listadas aqui: ${number(count)}.`,

    grid: "Grade de entidades",
    gridHint:
      "Cada coluna segue uma entidade, isto é, algo de que o texto fala. Clique no nome dela para vê-la no texto ou corrigi-la.",
    sentences: "Frase",
    broken: "quebra",
    roles: { S: "sujeito", O: "objeto", X: "outra função" } satisfies Record<Role, string>,
    showSingles: "Mostrar também as que estão numa só frase",
    noneRecurs: "Nenhuma entidade aparece em mais de uma frase.",
    hiddenColumns: (count: number) => `Entidades menos frequentes fora da grade: ${number(count)}.`,
    passage: (from: number, to: number, all: number) =>
      `Frases ${number(from)} a ${number(to)} de ${number(all)}`,
    passageHint: "A grade e as cores acompanham o trecho em que está o cursor.",
    earlier: "← Anteriores",
    later: "Seguintes →",

    entity: (name: string) => `Entidade “${name}”`,
    inSentences: (count: number, list: string) => `${count > 1 ? "frases" : "frase"} ${list}`,
    links: {
      lemma: "a própria palavra",
      pronoun: "pronome",
      dropped_subject: "verbo com sujeito oculto",
      acronym: "sigla e nome por extenso",
      synonym: "sinônimo",
      nominalisation: "verbo e seu substantivo",
      writer: "unida por você",
    } satisfies Record<Link, string>,
    separate: "Separar",
    sameAs: "É a mesma coisa que",
    choose: "Escolha…",
    merge: "Unir",
    close: "Fechar",

    tools: "Corrigir a leitura",
    toolsHint: "O Meada dividiu mal uma frase ou confundiu uma entidade? Clique nela no texto.",
    join: (sentence: number) => `Juntar a frase ${sentence} à anterior`,
    split: (word: string) => `Começar frase em “${word}”`,
    corrections: "Suas correções",
    didSplit: (word: string) => `Uma frase começa em “${word}”`,
    didJoin: (word: string) => `A frase continua em “${word}”`,
    didMerge: (a: string, b: string) => `“${a}” e “${b}” são a mesma entidade`,
    didSeparate: (lemma: string) => `“${lemma}” não se liga a outras palavras`,
    undo: "Desfazer",

    details: "Detalhes: transições e números",
    detailsHint:
      "Os atributos de Freitas e Feltrim. Na grade deles só a repetição do substantivo liga duas menções. Uma transição é uma sequência de células de uma coluna, e “–” é a ausência.",
    configuration: "Configuração",
    configurationOf: (syntax: string, salience: string) => `Sintaxe${syntax} Saliência${salience}`,
    length: "Frases por transição",
    transition: "Transição",
    probability: "Probabilidade",
    salient: "Salientes (2 menções ou mais)",
    notSalient: "Não salientes",
    typeToken: "Type/token",
    orderScore: "Escore de ordem (só compara ordens das mesmas frases)",
    problemProbability: "Probabilidade de haver quebra",
    exported: "Tabela a exportar",
    tables: {
      transitions: "Transições, nas quatro configurações",
      mentions: "Menções da grade",
      sentences: "Frases e quebras",
    },
    files: { transitions: "transicoes", mentions: "mencoes", sentences: "frases" },
  },
  {
    title: "Coherence of an abstract",
    example: "See an example",
    open: "Open a file",
    fresh: "New text",
    freshHint: "Clears the screen. The current text stays in the Cohort.",
    openedMany: (count) =>
      `The file has ${number(count)} texts. This is the first; all are in the Cohort.`,
    pdf: "Meada does not open PDFs. Copy the abstract in your PDF reader and paste it here: line breaks and hyphens do no harm.",
    text: "Your text",
    placeholder: "Paste or write your abstract here, in Portuguese. Straight from a PDF is fine.",
    author: "Author or title, for the report",
    perLine: "Each line is one sentence",
    welcome: "Where does the reader lose the thread?",
    welcomeSteps: [
      "Paste an abstract in Portuguese, of three sentences or more. A whole chapter will do too.",
      "Meada follows what the text speaks of from sentence to sentence, and shows where the thread breaks and why.",
      "Rewrite it right here: the reading changes as you type.",
    ],
    working: "Reading the text…",
    retry: "Try again",
    outdated: (version) => `This reading was saved with another model (${version}).`,
    reanalyse: "Read again",

    threads: {
      holds: "The thread holds",
      loose: "The thread is loose",
      breaks: "The thread breaks",
    },
    atSentence: (sentence) => `at sentence ${sentence}`,
    atPlaces: (count) => `in ${number(count)} places`,
    meanings: {
      holds: "Meada found no sentence that is out of place among its neighbours.",
      loose:
        "Meada found no break, but the sentences are tied more loosely than in most abstracts. Try to start each one from something that the one before introduced.",
      breaks:
        "Read what is marked ▲ again, and decide whether to change it. One break is enough to sink the percentile.",
    },
    weakest: (sentence) => `The weakest link seems to be sentence ${sentence}.`,
    percentile: (rank) => `Percentile ${rank}`,
    percentileMeaning: (rank) =>
      rank < 1
        ? "less connected than nearly all thesis abstracts."
        : `better connected than ${Math.min(rank, 99)} in 100 thesis abstracts.`,
    scale: ["less connected", "more connected"],
    caveat:
      "This is an automatic estimate of how the sentences link up, and it can be wrong. It is no grade: it judges neither content nor grammar.",
    longCaveat:
      "The model learnt from abstracts. In a long text it misses more breaks, and the percentile says little.",

    breaks: "Where the thread breaks",
    sentence: (sentence) => `Sentence ${sentence}`,
    editSentence: "Edit",
    moreBreaks: (count) => `Show more (${number(count)} left)`,
    otherBreaks: (count) => `Breaks not listed here: ${number(count)}.`,

    grid: "Entity grid",
    gridHint:
      "Each column follows an entity, something that the text speaks of. Click its name to see it in the text or to correct it.",
    sentences: "Sentence",
    broken: "break",
    roles: { S: "subject", O: "object", X: "other role" },
    showSingles: "Also show those in only one sentence",
    noneRecurs: "No entity appears in more than one sentence.",
    hiddenColumns: (count) => `Rarer entities left out of the grid: ${number(count)}.`,
    passage: (from, to, all) => `Sentences ${number(from)} to ${number(to)} of ${number(all)}`,
    passageHint: "The grid and the colours follow the passage that the cursor is in.",
    earlier: "← Earlier",
    later: "Later →",

    entity: (name) => `Entity “${name}”`,
    inSentences: (count, list) => `${count > 1 ? "sentences" : "sentence"} ${list}`,
    links: {
      lemma: "the word itself",
      pronoun: "pronoun",
      dropped_subject: "verb with a dropped subject",
      acronym: "acronym and full name",
      synonym: "synonym",
      nominalisation: "a verb and its noun",
      writer: "merged by you",
    },
    separate: "Separate",
    sameAs: "It is the same thing as",
    choose: "Choose…",
    merge: "Merge",
    close: "Close",

    tools: "Correct the reading",
    toolsHint: "Did Meada cut a sentence wrongly or mistake an entity? Click on it in the text.",
    join: (sentence) => `Join sentence ${sentence} to the one before`,
    split: (word) => `Start a sentence at “${word}”`,
    corrections: "Your corrections",
    didSplit: (word) => `A sentence starts at “${word}”`,
    didJoin: (word) => `The sentence goes on at “${word}”`,
    didMerge: (a, b) => `“${a}” and “${b}” are one entity`,
    didSeparate: (lemma) => `“${lemma}” is linked to no other word`,
    undo: "Undo",

    details: "Details: transitions and figures",
    detailsHint:
      "The features of Freitas and Feltrim. In their grid only a repeated noun links two mentions. A transition is a run of cells down a column, and “–” is absence.",
    configuration: "Configuration",
    configurationOf: (syntax, salience) => `Syntax${syntax} Salience${salience}`,
    length: "Sentences in a transition",
    transition: "Transition",
    probability: "Probability",
    salient: "Salient (2 mentions or more)",
    notSalient: "Not salient",
    typeToken: "Type/token",
    orderScore: "Order score (only compares orders of the same sentences)",
    problemProbability: "Probability of a break",
    exported: "Table to export",
    tables: {
      transitions: "Transitions, in the four configurations",
      mentions: "The grid's mentions",
      sentences: "Sentences and breaks",
    },
    files: { transitions: "transitions", mentions: "mentions", sentences: "sentences" },
  },
);

// Recall words `not_portuguese`, which both jobs throw.
wordErrors<Exclude<CoherenceError, { code: "not_portuguese" }>>(
  {
    too_few_sentences: ({ found, minimum }) =>
      `São necessárias pelo menos ${minimum} frases para seguir o fio. Por enquanto, o texto tem ${found}.`,
    too_long: ({ limit }) =>
      `O texto passa do limite de ${number(limit)} palavras. Cole um capítulo de cada vez.`,
    transition_length: ({ limit }) => `Uma transição tem de 1 a ${limit} frases.`,
  },
  {
    too_few_sentences: ({ found, minimum }) =>
      `It takes at least ${minimum} sentences to follow the thread. So far the text has ${found}.`,
    too_long: ({ limit }) =>
      `The text is over the limit of ${number(limit)} words. Paste one chapter at a time.`,
    transition_length: ({ limit }) => `A transition spans from 1 to ${limit} sentences.`,
  },
);
