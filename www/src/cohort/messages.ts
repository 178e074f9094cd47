import type { Field } from "@pkg/meada";
import { messages, number } from "../i18n";

function counted(count: number, one: string, many: string): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

export const t = messages(
  {
    title: "Coorte",
    kind: "Tipo de texto",
    kinds: { retellings: "Recontos", abstracts: "Resumos" },
    counted: (name: string, count: number) => (count ? `${name} · ${number(count)}` : name),
    texts: (count: number) => counted(count, "texto", "textos"),
    outOf: (part: number, all: number) => `${number(part)} de ${number(all)}`,
    more: (count: number) => `Mostrar mais (${number(count)})`,
    dismiss: "Dispensar",

    drop: {
      retellings: "Arraste para cá arquivos ou pastas com recontos",
      abstracts: "Arraste para cá arquivos ou pastas com resumos",
    },
    formats: {
      retellings:
        "Texto, Word, planilhas (.xlsx, CSV), CHAT, TextGrid, ELAN e legendas do Whisper. A pessoa, o momento e o grupo vêm das colunas ou dos nomes, como em Controles/P07_tardio.docx.",
      abstracts:
        "Texto, Word ou planilhas (.xlsx, CSV). O autor vem de uma coluna ou do nome do arquivo.",
    },
    chooseFiles: "Escolher arquivos",
    chooseFolder: "Escolher pasta",
    paste: "Colar",
    pasted: "Texto colado",
    pastes: {
      one: "Um só texto",
      paragraphs: "Vários, separados por linha em branco",
      cells: "Células de planilha",
    },
    add: "Adicionar à coorte",

    reading: "Lendo os arquivos",
    scoring: "Pontuando",
    cancel: "Cancelar",
    resume: "Continuar",
    cancelled: "Leitura cancelada. Nada foi adicionado.",
    stopped: (count: number) =>
      `Pontuação interrompida, com ${counted(count, "texto", "textos")} por pontuar.`,
    receipt: (added: number, repeated: number) =>
      `${counted(added, "texto adicionado", "textos adicionados")}.${repeated ? ` ${counted(repeated, "já estava", "já estavam")} na coorte.` : ""}`,
    tooLargeForTab:
      "Este trabalho é grande demais para a aba guardar: se a página for recarregada, o que não foi salvo se perde.",
    saveNow: "Salvar agora",
    outdated: (count: number) =>
      `${counted(count, "pontuação foi feita", "pontuações foram feitas")} por um modelo anterior, e nada mudou sem você pedir.`,
    reviewsStay: "Ao pontuar de novo, as suas decisões e os totais conferidos se mantêm.",
    rescore: "Pontuar de novo",

    badFiles: (count: number) => counted(count, "arquivo não foi lido", "arquivos não foram lidos"),
    unscored: (count: number) =>
      counted(count, "texto ficou sem pontuação", "textos ficaram sem pontuação"),
    sameSpeaker: (count: number) => `Responder pelos ${number(count)} textos com estes falantes`,
    columnsOf: (name: string, columns: string) => `Colunas de ${name}: ${columns}`,
    tables: (count: number, unclear: number) =>
      `Colunas de ${counted(count, "planilha", "planilhas")}${unclear ? ` (${number(unclear)} à espera da sua escolha)` : ""}`,
    fields: {
      text: "Texto",
      immediate: "Texto imediato",
      delayed: "Texto tardio",
      person: "Pessoa",
      moment: "Momento",
      group: "Grupo",
      age: "Idade",
      schooling: "Anos de estudo",
      speaker: "Falante",
      section: "Tarefa ou sessão",
    } satisfies Record<Field, string>,
    remap: "Ler com estas colunas",
    confirmRemap:
      "Ler a planilha de novo desfaz as suas decisões e edições nos textos dela. Continuar?",

    elsewhere: (count: number, story: string) =>
      `Há ${counted(count, "reconto", "recontos")} na história “${story}”.`,
    see: "Ver",
    move: (story: string) => `Passar para “${story}”`,

    panel: "Painel",
    panels: {
      table: "Tabela",
      map: "Mapa de calor",
      review: "Revisão",
      raters: "Segundo avaliador",
      learning: "Aprendizado",
    },
    search: "Pessoa, grupo ou arquivo",
    partlyPrinted: "Só as linhas à vista são impressas. Para a tabela inteira, exporte-a.",
    noMatch: "Nenhum texto corresponde à busca.",
    figures: { automatic: "Automático", total: "Total", retained: "Retenção" },
    standing: "Situação",
    source: "Arquivo",
    row: (row: number) => `linha ${row}`,
    actions: "Ações",
    open: "Abrir",
    remove: "Remover",
    removeAll: "Remover todos",
    removeShown: "Remover estes",
    confirmRemove: (what: string) => `Remover da coorte: ${what}?`,
    waiting: "na fila",
    noScore: "sem pontuação",
    reviewed: "conferido",
    notReviewed: "a conferir",
    tableHint:
      "O total inclui as suas decisões. A retenção aparece quando a mesma pessoa tem um reconto imediato e um tardio. Clique em pessoa, momento, grupo, idade ou estudo para editar.",
    shades: {
      recalled: "lembrada",
      missed: "não lembrada",
      likely: "vale, em dúvida",
      unlikely: "não vale, em dúvida",
      granted: "dada por você",
      refused: "recusada por você",
    },

    thread: "Fio",
    atSentences: (numbers: number[]) =>
      `${numbers.length > 1 ? "frases" : "frase"} ${numbers.join(", ")}`,
    measures: {
      breaks: "Onde se rompe",
      probability: "Chance de quebra",
      percentile: "Percentil",
      sentences: "Frases",
    },
    notAGrade:
      "Isto indica o que ler primeiro, e não serve de nota. O percentil compara cada texto a resumos de teses e dissertações.",
  },
  {
    title: "Cohort",
    kind: "Kind of text",
    kinds: { retellings: "Retellings", abstracts: "Abstracts" },
    counted: (name, count) => (count ? `${name} · ${number(count)}` : name),
    texts: (count) => counted(count, "text", "texts"),
    outOf: (part, all) => `${number(part)} of ${number(all)}`,
    more: (count) => `Show more (${number(count)})`,
    dismiss: "Dismiss",

    drop: {
      retellings: "Drop files or folders of retellings here",
      abstracts: "Drop files or folders of abstracts here",
    },
    formats: {
      retellings:
        "Text, Word, spreadsheets (.xlsx, CSV), CHAT, TextGrid, ELAN and Whisper's subtitles. The person, moment and group come from the columns or the names, as in Controls/P07_delayed.docx.",
      abstracts:
        "Text, Word or spreadsheets (.xlsx, CSV). The author comes from a column or the file's name.",
    },
    chooseFiles: "Choose files",
    chooseFolder: "Choose a folder",
    paste: "Paste",
    pasted: "Pasted text",
    pastes: {
      one: "One text",
      paragraphs: "Several, with a blank line between",
      cells: "Spreadsheet cells",
    },
    add: "Add to the cohort",

    reading: "Reading the files",
    scoring: "Scoring",
    cancel: "Cancel",
    resume: "Resume",
    cancelled: "Reading was cancelled, and nothing added.",
    stopped: (count) => `Scoring stopped, with ${counted(count, "text", "texts")} to go.`,
    receipt: (added, repeated) =>
      `${counted(added, "text", "texts")} added.${repeated ? ` ${counted(repeated, "was", "were")} in the cohort already.` : ""}`,
    tooLargeForTab:
      "This work is too large for the tab to keep: if the page reloads, whatever is unsaved is lost.",
    saveNow: "Save now",
    outdated: (count) =>
      `${counted(count, "score was", "scores were")} made by an earlier model, and nothing changes unless you ask.`,
    reviewsStay: "Scoring again keeps your decisions and the reviewed totals.",
    rescore: "Score again",

    badFiles: (count) => counted(count, "file was not read", "files were not read"),
    unscored: (count) => counted(count, "text has no score", "texts have no score"),
    sameSpeaker: (count) => `Answer for all ${number(count)} texts with these speakers`,
    columnsOf: (name, columns) => `Columns of ${name}: ${columns}`,
    tables: (count, unclear) =>
      `Columns of ${counted(count, "table", "tables")}${unclear ? ` (${number(unclear)} awaiting your choice)` : ""}`,
    fields: {
      text: "Text",
      immediate: "Immediate text",
      delayed: "Delayed text",
      person: "Person",
      moment: "Moment",
      group: "Group",
      age: "Age",
      schooling: "Years of school",
      speaker: "Speaker",
      section: "Task or session",
    },
    remap: "Read with these columns",
    confirmRemap: "Reading the table again undoes your decisions and edits in its texts. Go on?",

    elsewhere: (count, story) =>
      `The story “${story}” has ${counted(count, "retelling", "retellings")}.`,
    see: "Show",
    move: (story) => `Move to “${story}”`,

    panel: "Panel",
    panels: {
      table: "Table",
      map: "Heat map",
      review: "Review",
      raters: "Second rater",
      learning: "Learning",
    },
    search: "Person, group or file",
    partlyPrinted: "Only the rows in sight are printed. For the whole table, export it.",
    noMatch: "No text matches the search.",
    figures: { automatic: "Automatic", total: "Total", retained: "Retained" },
    standing: "Status",
    source: "File",
    row: (row) => `row ${row}`,
    actions: "Actions",
    open: "Open",
    remove: "Remove",
    removeAll: "Remove all",
    removeShown: "Remove these",
    confirmRemove: (what) => `Remove from the cohort: ${what}?`,
    waiting: "queued",
    noScore: "no score",
    reviewed: "reviewed",
    notReviewed: "to review",
    tableHint:
      "The total includes your decisions. Retention appears when one person has an immediate and a delayed retelling. Click a person, moment, group, age or schooling to edit it.",
    shades: {
      recalled: "recalled",
      missed: "not recalled",
      likely: "counts, in doubt",
      unlikely: "does not count, in doubt",
      granted: "granted by you",
      refused: "refused by you",
    },

    thread: "Thread",
    atSentences: (numbers) =>
      `${numbers.length > 1 ? "sentences" : "sentence"} ${numbers.join(", ")}`,
    measures: {
      breaks: "Where it breaks",
      probability: "Chance of a break",
      percentile: "Percentile",
      sentences: "Sentences",
    },
    notAGrade:
      "This shows what to read first, and is no grade. The percentile compares each text with thesis abstracts.",
  },
);
