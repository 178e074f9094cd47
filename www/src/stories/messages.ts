import type { StoryError } from "@pkg/meada";
import { messages, number } from "../i18n";
import { wordErrors } from "../i18n/errors";

export const t = messages(
  {
    title: "Histórias",
    newStory: "Nova história",
    import: "Importar (.toml)",
    export: "Exportar (.toml)",
    editCopy: "Editar uma cópia",
    copyOf: (title: string) => `${title} (cópia)`,
    use: "Pontuar recontos",
    remove: "Excluir história",
    confirmRemove: (title: string) => `Excluir “${title}”?`,
    inUse: (count: number) =>
      `Há recontos desta história na Coorte (${number(count)}). Retire-os antes de excluí-la.`,
    undo: "Desfazer",
    untitled: "Minha história",
    storyTitle: "Título",
    storyText: "Texto da história",
    storyTextHint: "Cole a história como é lida para o paciente.",
    notation:
      "Se ela já vem dividida, separe as unidades com // e ponha as variantes entre parênteses:",
    proposed: (count: number) => `Unidades propostas (${count})`,
    proposedHint: "No próximo passo, você pode dividir, juntar e ajustar cada uma.",
    create: "Criar e ajustar",
    builtIn:
      "Esta história vem com o Meada. Numa cópia, as unidades intocadas mantêm o que foi aprendido.",
    keptInTab:
      "As alterações valem na hora. Para usar a história outro dia, exporte-a ou salve o trabalho.",
    willRescore: (count: number) =>
      `Há recontos desta história (${number(count)}). Alterar uma unidade refaz a pontuação automática deles; as suas decisões ficam.`,
    notApplied: "Até lá, vale a última versão correta.",
    units: (count: number) => `Unidades (${count})`,
    unit: (position: number) => `Unidade ${position}`,
    addUnit: "+ Nova unidade",
    blankUnit: "em branco",
    label: "Nas palavras da história",
    accept: "Também vale",
    reject: "Parece, mas não vale",
    variantHint: "Escreva e tecle Enter",
    removeVariant: (variant: string) => `Remover ${variant}`,
    suggestions: "Sugestões",
    points: "Pontos",
    kind: "Tipo",
    kinds: { none: "sem tipo", main: "ideia principal", detail: "detalhe" },
    literal: "Só vale ao pé da letra",
    split: "Dividir em duas",
    splitBefore: (word: string) => `Dividir antes de ${word}`,
    moveUp: "↑ Subir",
    moveDown: "↓ Descer",
    merge: "Juntar à seguinte",
    removeUnit: "Remover",
    trial: "Experimente",
    trialTotal: "Pontuação do teste",
    trialHint: "Escreva um reconto e veja o efeito de cada ajuste.",
    recalled: "✓ vale",
    doubtful: "em dúvida",
  },
  {
    title: "Stories",
    newStory: "New story",
    import: "Import (.toml)",
    export: "Export (.toml)",
    editCopy: "Edit a copy",
    copyOf: (title) => `${title} (copy)`,
    use: "Score retellings",
    remove: "Delete story",
    confirmRemove: (title) => `Delete “${title}”?`,
    inUse: (count) =>
      `The Cohort has retellings of this story (${number(count)}). Remove them first.`,
    undo: "Undo",
    untitled: "My story",
    storyTitle: "Title",
    storyText: "Text of the story",
    storyTextHint: "Paste the story, in Portuguese, as it is read to the patient.",
    notation: "If it is already divided, separate the units with // and put variants in brackets:",
    proposed: (count) => `Proposed units (${count})`,
    proposedHint: "In the next step you can split, merge and adjust each one.",
    create: "Create and adjust",
    builtIn:
      "This story comes with Meada. In a copy, untouched units keep what was learnt for them.",
    keptInTab: "Changes apply at once. To use the story another day, export it or save the work.",
    willRescore: (count) =>
      `This story has retellings (${number(count)}). Changing a unit scores them anew; your decisions stay.`,
    notApplied: "Until then, the last correct version applies.",
    units: (count) => `Units (${count})`,
    unit: (position) => `Unit ${position}`,
    addUnit: "+ New unit",
    blankUnit: "blank",
    label: "In the story's words",
    accept: "Also counts",
    reject: "Close, but does not count",
    variantHint: "Type and press Enter",
    removeVariant: (variant) => `Remove ${variant}`,
    suggestions: "Suggestions",
    points: "Points",
    kind: "Kind",
    kinds: { none: "no kind", main: "main idea", detail: "detail" },
    literal: "Only the literal words count",
    split: "Split in two",
    splitBefore: (word) => `Split before ${word}`,
    moveUp: "↑ Move up",
    moveDown: "↓ Move down",
    merge: "Merge with the next",
    removeUnit: "Remove",
    trial: "Try it",
    trialTotal: "Trial score",
    trialHint: "Write a retelling and see the effect of each change.",
    recalled: "✓ counts",
    doubtful: "doubtful",
  },
);

const faults = messages(
  {
    id: "precisa de um identificador só dela",
    empty: "tem um texto ou uma variante sem palavras",
    too_long: "tem variantes demais, ou um texto longo demais",
    points: "precisa valer mais de 0 ponto",
  },
  {
    id: "needs an id of its own",
    empty: "has a label or a variant without words",
    too_long: "has too many variants, or one that is too long",
    points: "needs points above 0",
  },
);

wordErrors<StoryError | { code: "not_a_story" }>(
  {
    story_syntax: ({ line, reason }) => `A história tem um erro na linha ${line} (${reason}).`,
    story_format: ({ format }) => `A história está no formato ${format}, que esta versão não lê.`,
    story_size: ({ count, limit }) =>
      `Uma história tem de 1 a ${limit} unidades, e esta tem ${count}.`,
    story_unit: ({ unit, fault, line }) =>
      `${line ? `Linha ${line}: a` : "A"} unidade ${unit} ${faults[fault]}.`,
    not_a_story: () =>
      "Este arquivo não é uma história exportada (.toml). Cole o texto em Nova história.",
  },
  {
    story_syntax: ({ line, reason }) => `The story has an error on line ${line} (${reason}).`,
    story_format: ({ format }) => `The story has format ${format}, which this version cannot read.`,
    story_size: ({ count, limit }) => `A story has 1 to ${limit} units, and this one has ${count}.`,
    story_unit: ({ unit, fault, line }) =>
      `${line ? `Line ${line}: unit` : "Unit"} ${unit} ${faults[fault]}.`,
    not_a_story: () =>
      "This file is not an exported story (.toml). Paste the text under New story.",
  },
);
