// A reading as tables to export, with ASCII names for programs and Portuguese titles for sheets.

import type { Table, TransitionTable } from "@pkg/meada";
import { quote, type Reading } from "./reading";
import { explain } from "./reasons";

/** As on screen. */
export const DECIMALS = 4;

/** Absence is a dash, since a spreadsheet takes a leading hyphen for a formula. */
export function transitionName(roles: string): string {
  return roles.replaceAll("-", "–");
}

function table(titles: Record<string, string>, rows: Table["rows"]): Table {
  return { columns: Object.entries(titles).map(([name, title]) => ({ name, title })), rows };
}

function rounded(value: number): number {
  return Number(value.toFixed(DECIMALS));
}

export function transitionTable(tables: TransitionTable[]): Table {
  const rows = tables.flatMap(({ configuration, transitions, type_token }) => {
    const flags = [Number(configuration.syntax), Number(configuration.salience)];
    return [
      ...transitions.map(({ roles, salient, probability }) => {
        const counted = salient === null ? null : Number(salient);
        return [...flags, "transition", transitionName(roles), counted, rounded(probability)];
      }),
      ...type_token.map(({ roles, ratio }) => [
        ...flags,
        "type_token",
        roles,
        null,
        rounded(ratio),
      ]),
    ];
  });
  const titles = {
    syntax: "Sintaxe",
    salience: "Saliência",
    feature: "Atributo",
    roles: "Funções",
    salient: "Entidades salientes",
    value: "Valor",
  };
  return table(titles, rows);
}

export function mentionTable(reading: Reading): Table {
  const rows = reading.analysis.chains.flatMap(({ lemma, mentions }) =>
    mentions.map(({ sentence, span, role, link }) => [
      lemma,
      sentence + 1,
      quote(reading, span),
      role,
      link,
    ]),
  );
  const titles = {
    entity: "Entidade",
    sentence: "Frase",
    word: "Palavra",
    role: "Função",
    link: "Ligação",
  };
  return table(titles, rows);
}

export function sentenceTable(reading: Reading): Table {
  const rows = reading.analysis.sentences.map(({ span, break_probability, reasons }, at) => [
    at + 1,
    quote(reading, span),
    Number(reasons.length > 0),
    rounded(break_probability),
    explain(reading, at)
      .map(({ finding }) => finding)
      .join(" ") || null,
  ]);
  const titles = {
    sentence: "Frase",
    text: "Texto",
    is_break: "Quebra",
    break_probability: "Probabilidade de quebra",
    reasons: "Motivos",
  };
  return table(titles, rows);
}
