import type { CohortError, FormatError, LearningError, StoryError } from "@pkg/meada";
import { number } from "../i18n";
import { describe, wordErrors } from "../i18n/errors";

/** What only the page can find wrong with a file. */
type FileError = { code: "file_unreadable" } | { code: "is_story" } | { code: "is_work" };

type Own<E> = Exclude<E, StoryError | { code: "story" }>;

wordErrors<Own<FormatError | LearningError> | CohortError | FileError>(
  {
    file_unreadable: () => "O navegador não conseguiu ler o arquivo. Ele foi movido ou alterado?",
    is_story: () => "Este arquivo é uma história. Importe-o em Histórias.",
    is_work: () => "Este arquivo é um trabalho salvo. Abra-o pelo botão no alto da página.",
    file_too_large: ({ megabytes }) =>
      `O arquivo passa de ${megabytes} MB, como está ou depois de descompactado.`,
    too_many_texts: ({ limit }) => `Uma coorte comporta até ${number(limit)} textos.`,
    file_unsupported: () =>
      "O Meada não lê este tipo de arquivo. Salve-o como .txt, .docx, .csv ou .xlsx.",
    file_damaged: ({ format }) => `O arquivo (${format}) está danificado.`,
    file_empty: () => "O arquivo não tem texto.",
    column_unclear: () =>
      "Não está claro qual coluna tem os textos. Na Coorte, você pode escolhê-la.",
    column_absent: ({ column }) => `A tabela não tem a coluna “${column}”.`,
    row_too_long: ({ row }) =>
      `A linha ${row} tem mais células que o cabeçalho. Ponha o texto dela entre aspas.`,
    quote_unclosed: ({ row }) => `As aspas abertas na linha ${row} não se fecham.`,
    ratings_absent: () =>
      "Nenhuma coluna tem o nome de uma unidade da história, nem se chama “total”.",
    rating_unreadable: ({ row, column, value }) =>
      `Linha ${row}, coluna “${column}”: “${value}” não é uma pontuação.`,
    ratings_unmatched: () =>
      "Nenhuma pessoa deste arquivo corresponde a um único reconto pontuado. Confira a identificação, o momento e o grupo.",
    table_too_large: () => "A tabela não cabe em uma planilha do Excel. Exporte-a como CSV.",
    work_damaged: () => "O arquivo está danificado ou não é um trabalho salvo pelo Meada.",
    work_newer: ({ format }) =>
      `O trabalho foi salvo por um Meada mais novo (formato ${format}). Atualize este para abri-lo.`,
    story_absent: ({ story }) => `Falta no trabalho a história “${story}”.`,
    too_few_reviewed: ({ count, needed }) =>
      `É preciso conferir recontos de ${needed} pessoas ou mais, e há ${count}.`,
    unknown_unit: ({ unit }) => `Um reconto tem a unidade “${unit}”, que a história não tem.`,
    unreadable_retelling: ({ cause }) =>
      `Um dos recontos conferidos não pôde ser lido. ${describe(cause)}`,
    groups_too_small: ({ needed }) =>
      `Um grupo de referência precisa de ${needed} pessoas ou mais, com reconto conferido.`,
  },
  {
    file_unreadable: () => "The browser could not read the file. Was it moved or changed?",
    is_story: () => "This file is a story. Import it in Stories.",
    is_work: () => "This file is saved work. Open it with the button at the top of the page.",
    file_too_large: ({ megabytes }) =>
      `The file is over ${megabytes} MB, as it is or once unzipped.`,
    too_many_texts: ({ limit }) => `A cohort holds up to ${number(limit)} texts.`,
    file_unsupported: () =>
      "Meada does not read this kind of file. Save it as .txt, .docx, .csv or .xlsx.",
    file_damaged: ({ format }) => `The file (${format}) is damaged.`,
    file_empty: () => "The file holds no text.",
    column_unclear: () =>
      "It is unclear which column holds the texts. You can choose it in Cohort.",
    column_absent: ({ column }) => `The table has no column “${column}”.`,
    row_too_long: ({ row }) =>
      `Row ${row} has more cells than the header. Put its text in quotation marks.`,
    quote_unclosed: ({ row }) => `A quotation mark that opens in row ${row} is never closed.`,
    ratings_absent: () => "No column is named after one of the story's units, or “total”.",
    rating_unreadable: ({ row, column, value }) =>
      `Row ${row}, column “${column}”: “${value}” is not a score.`,
    ratings_unmatched: () =>
      "Nobody in this file matches exactly one scored retelling. Check the identification, moment and group.",
    table_too_large: () => "The table does not fit in an Excel sheet. Export it as CSV.",
    work_damaged: () => "The file is damaged, or is not work saved by Meada.",
    work_newer: ({ format }) =>
      `The work was saved by a newer Meada (format ${format}). Update this one to open it.`,
    story_absent: ({ story }) => `The work lacks the story “${story}”.`,
    too_few_reviewed: ({ count, needed }) =>
      `It takes reviewed retellings from ${needed} people or more, and there are ${count}.`,
    unknown_unit: ({ unit }) => `A retelling has the unit “${unit}”, which the story lacks.`,
    unreadable_retelling: ({ cause }) =>
      `One of the reviewed retellings could not be read. ${describe(cause)}`,
    groups_too_small: ({ needed }) =>
      `A reference group needs ${needed} people or more with a reviewed retelling.`,
  },
);
