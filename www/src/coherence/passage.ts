// The part of a reading that is drawn: all of an abstract, or a few sentences of a chapter.

import type { Chain, Reason, Role, Span } from "@pkg/meada";
import type { Mark } from "../ui/HighlightedText";
import { quote, type Reading } from "./reading";

/** A text of up to this many sentences is drawn whole. */
const WHOLE = 30;
const PAGE = 20;
/** An entity also recurs if it does so this near the passage. */
const MARGIN = 2;
/** As many as coherence.css has. */
const COLOURS = 8;

export interface Passage {
  reading: Reading;
  /** Its sentences are `from` and those after it, before `to`. */
  from: number;
  to: number;
  whole: boolean;
  /** The coloured ones, then the others, each in order of appearance. */
  entities: Entity[];
}

export interface Entity {
  chain: Chain;
  name: string;
  /** By sentence, in the passage and its margins. */
  roles: Map<number, Role>;
  /** It is in two sentences or more, so it carries the thread. */
  recurs: boolean;
  colour?: number;
}

/** Where the passage that holds a sentence starts. */
export function passageStart({ analysis }: Reading, sentence: number): number {
  return analysis.sentences.length <= WHOLE ? 0 : sentence - (sentence % PAGE);
}

/** Entities keep the colours that they had in `previous`, so that typing does not shuffle them. */
export function passageOf(reading: Reading, from: number, previous?: Passage): Passage {
  const { sentences, chains, grid } = reading.analysis;
  const whole = sentences.length <= WHOLE;
  const to = whole ? sentences.length : Math.min(from + PAGE, sentences.length);
  const within = (margin: number) => (cell: { sentence: number }) =>
    from - margin <= cell.sentence && cell.sentence < to + margin;
  const entities = chains.flatMap((chain, at): Entity[] => {
    const { cells } = grid.columns[at];
    if (!cells.some(within(0))) return [];
    const roles = new Map(cells.filter(within(MARGIN)).map((cell) => [cell.sentence, cell.role]));
    return [{ chain, name: nameOf(reading, chain), roles, recurs: roles.size > 1 }];
  });
  colour(
    foremost(entities, COLOURS).filter((entity) => entity.recurs),
    previous,
  );
  const plain = (entity: Entity) => Number(entity.colour === undefined);
  const first = (entity: Entity) => Math.min(...entity.roles.keys());
  entities.sort((a, b) => plain(a) - plain(b) || first(a) - first(b));
  return { reading, from, to, whole, entities };
}

/** The entities that are in most sentences, in their order. */
export function foremost(entities: Entity[], count: number): Entity[] {
  const kept = new Set(entities.toSorted((a, b) => b.roles.size - a.roles.size).slice(0, count));
  return entities.filter((entity) => kept.has(entity));
}

function colour(entities: Entity[], previous?: Passage): void {
  const had = new Map(previous?.entities.map((entity) => [entity.chain.lemma, entity.colour]));
  for (const entity of entities) entity.colour = had.get(entity.chain.lemma);
  const taken = entities.map((entity) => entity.colour);
  const free = [...Array(COLOURS).keys()].filter((colour) => !taken.includes(colour));
  for (const entity of entities) entity.colour ??= free.shift();
}

/** The lemma, with the capitals of an acronym or a name. */
function nameOf(reading: Reading, { lemma, mentions }: Chain): string {
  const written = mentions.filter((mention) => mention.lemma === lemma).slice(0, 3);
  const forms = written.map(({ span }) => quote(reading, span));
  return forms.every((form) => form !== lemma && form.toLowerCase() === lemma)
    ? (forms[0] ?? lemma)
    : lemma;
}

/** Merging may rename an entity, so any of its lemmas finds it. */
export function entityOf({ entities }: Passage, lemma: string | null): Entity | undefined {
  if (lemma === null) return;
  return (
    entities.find(({ chain }) => chain.lemma === lemma) ??
    entities.find(({ chain }) => chain.mentions.some((mention) => mention.lemma === lemma))
  );
}

export function entityAt({ entities }: Passage, offset: number | null): Entity | undefined {
  if (offset === null) return;
  const holds = ({ span }: { span: Span }) => span.start <= offset && offset <= span.end;
  return entities.find(({ chain }) => chain.mentions.some(holds));
}

/** The classes that give an entity its colour and its kind of line. */
export function look({ colour, recurs }: Entity): string {
  return colour !== undefined ? `entity colour-${colour}` : recurs ? "entity" : "";
}

function culprits(reason: Reason): Span[] {
  return "span" in reason ? [reason.span] : [];
}

/** The passage's entities and sentence numbers, and the breaks of the whole text. */
export function marks(passage: Passage, sentence?: number | null, picked?: Entity): Mark[] {
  const { reading, from, to, entities } = passage;
  const inside = (at: number) => from <= at && at < to;
  const sentences = reading.analysis.sentences.flatMap(({ span, reasons }, at) => {
    if (!reasons.length && !inside(at)) return [];
    const kind = `sentence${reasons.length ? " broken" : ""}${at === sentence ? " current" : ""}`;
    return [
      { ...span, class: kind, label: `${at + 1}${reasons.length ? " ▲" : ""}` },
      ...reasons.flatMap(culprits).map((culprit) => ({ ...culprit, class: "culprit" })),
    ];
  });
  const mentions = entities.flatMap((entity) => {
    if (!entity.recurs && entity !== picked) return [];
    const kind = `${look(entity)}${entity === picked ? " picked" : ""}`;
    const shown = entity.chain.mentions.filter((mention) => inside(mention.sentence));
    return shown.map(({ span }) => ({ ...span, class: kind }));
  });
  return [...sentences, ...mentions];
}
