// A study's folder as people really keep one, written for the tests.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";

/** Each is worth one point, and none earns another's. */
const FACTS = [
  "Era uma senhora.",
  "O telefone tocou.",
  "Foi para sua casa.",
  "Estava fazendo compras.",
];

/** What the examiner says would earn a point if it were taken for the patient's. */
const QUESTION = "E ela não tem como pagar?";

/** A retelling worth this many points, from 1 to 4. */
export function worth(points: number): string {
  return FACTS.slice(0, points).join(" ");
}

function zip(parts: Record<string, string>): Buffer {
  const entries = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export function docx(paragraphs: string[]): Buffer {
  const body = paragraphs.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join("");
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  return zip({
    "word/document.xml": `<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`,
  });
}

function xlsx(rows: string[][]): Buffer {
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (type: string, target: string) =>
    `<Relationships><Relationship Id="rId1" Type="${office}/${type}" Target="${target}"/></Relationships>`;
  const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const cells = rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
  return zip({
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="${office}"><sheets><sheet name="Dados" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${cells}</sheetData></worksheet>`,
  });
}

function textGrid(text: string): Buffer {
  const tier = (name: string, from: number, label: string) =>
    `"IntervalTier"\n"${name}"\n0\n9\n1\n${from}\n${from + 4}\n"${label}"\n`;
  const head = `File type = "ooTextFile"\nObject class = "TextGrid"\n\n0\n9\n<exists>\n2\n`;
  return Buffer.from(
    `\ufeff${head}${tier("paciente", 0, text)}${tier("examinador", 5, QUESTION)}`,
    "utf16le",
  );
}

function elan(text: string): string {
  const slots = [0, 1, 2].map((at) => `<TIME_SLOT TIME_SLOT_ID="ts${at}" TIME_VALUE="${at}000"/>`);
  const tier = (name: string, at: number, value: string) =>
    `<TIER TIER_ID="${name}" LINGUISTIC_TYPE_REF="fala"><ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a${at}" TIME_SLOT_REF1="ts${at}" TIME_SLOT_REF2="ts${at + 1}"><ANNOTATION_VALUE>${value}</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>`;
  const tiers = tier("Paciente", 0, text) + tier("Examinadora", 1, QUESTION);
  return `<?xml version="1.0" encoding="UTF-8"?><ANNOTATION_DOCUMENT><TIME_ORDER>${slots.join("")}</TIME_ORDER>${tiers}</ANNOTATION_DOCUMENT>`;
}

const WRITERS: [string, (text: string, person: string) => string | Buffer][] = [
  ["txt", (text) => text.normalize("NFD")],
  ["txt", (text) => Buffer.from(`Examinadora: ${QUESTION}\r\nPaciente: ${text}\r\n`, "latin1")],
  ["docx", (text) => docx([`Entrevistador: ${QUESTION}`, `Paciente: ${text}`])],
  [
    "cha",
    (text) =>
      `@UTF8\n@Begin\n@Participants:\tPAR Participant, INV Investigator\n*INV:\t${QUESTION}\n*PAR:\t&-eh ${text}\n@End\n`,
  ],
  ["TextGrid", textGrid],
  ["eaf", elan],
  ["srt", (text) => `1\n00:00:01,000 --> 00:00:09,000\n${text}\n`],
  ["vtt", (text) => `WEBVTT\n\n00:01.000 --> 00:09.000\n${text}\n`],
  [
    "json",
    (text) =>
      JSON.stringify({ text, segments: [{ id: 0, start: 0, end: 9, text }], language: "pt" }),
  ],
  [
    "csv",
    (text, person) =>
      `\ufeffEstudo da carteira;;\r\n\r\nPaciente;Idade;Transcrição\r\n${person};71,5;${text}\r\n`,
  ],
  [
    "xlsx",
    (text, person) =>
      xlsx([
        ["Participante", "Texto"],
        [person, text],
      ]),
  ],
];

export interface Expected {
  person: string;
  moment: "immediate" | "delayed";
  group: string;
  total: number;
}

/** Two files for each of the people, in every format by turns, then two bad files and some litter. */
export function writeStudy(folder: string, people: number): Expected[] {
  const write = (path: string, content: string | Buffer) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  const expected: Expected[] = [];
  for (let count = 1; count <= people; count++) {
    // More than the hundred files that a browser lists of a folder at once.
    const [person, group] = [`P${count}`, count % 4 ? "Controle" : "CCL"];
    const totals = { immediate: 4, delayed: 1 + (count % 3) };
    for (const [moment, name] of [
      ["immediate", "imediato"],
      ["delayed", "tardio"],
    ] as const) {
      const [extension, content] = WRITERS[expected.length % WRITERS.length];
      write(`${group}/${person}_${name}.${extension}`, content(worth(totals[moment]), person));
      expected.push({ person, moment, group, total: totals[moment] });
    }
  }
  write("laudo.pdf", "%PDF-1.7\n");
  write("cortado.docx", docx([worth(4)]).subarray(0, 60));
  write(".DS_Store", "\0");
  write("Controle/~$P2_imediato.docx", "\0");
  return expected;
}
