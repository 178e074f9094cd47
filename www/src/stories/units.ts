// Edits to a story's list of units. Each returns a new list, where a new unit has no id yet.

import type { Unit } from "@pkg/meada";

export function words(unit: Unit): string[] {
  return unit.label.split(/\s+/).filter(Boolean);
}

export function insert(units: Unit[], at: number): Unit[] {
  return units.toSpliced(at, 0, { id: "", label: "" });
}

export function move(units: Unit[], from: number, to: number): Unit[] {
  return units.toSpliced(from, 1).toSpliced(to, 0, units[from]);
}

/** Cuts a unit before one of its words. The variants stay with the first part. */
export function split(units: Unit[], at: number, word: number): Unit[] {
  const whole = units[at];
  const { kind, literal } = whole;
  const head = { ...whole, id: "", label: words(whole).slice(0, word).join(" ") };
  const tail = { kind, literal, id: "", label: words(whole).slice(word).join(" ") };
  return units.toSpliced(at, 1, head, tail);
}

/** Joins a unit to the next, with the variants of both. */
export function merge(units: Unit[], at: number): Unit[] {
  const [first, second] = units.slice(at);
  const both = (list: "accept" | "reject") => [
    ...new Set([...(first[list] ?? []), ...(second[list] ?? [])]),
  ];
  const label = `${first.label} ${second.label}`.trim();
  const merged = { ...first, id: "", label, accept: both("accept"), reject: both("reject") };
  return units.toSpliced(at, 2, merged);
}
