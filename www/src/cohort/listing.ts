// Which rows a table shows, and in what order.

import type { Origin } from "@pkg/meada";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { tabSignal } from "../work/tab";
import type { Kind } from "./choice";
import { t } from "./messages";
import { openings } from "./saving";

type Key = string | number | null | undefined;

export interface Column<Row> {
  id: string;
  title: string;
  /** In rem. */
  width: number;
  cell: (row: Row) => ComponentChildren;
  /** What it sorts by. A column of buttons has none. */
  key?: (row: Row) => Key;
  class?: string;
}

export interface Sorting {
  by: string;
  descending: boolean;
}

export interface Listing<Row> {
  rows: Row[];
  sorting: Sorting;
  sortBy: (id: string) => void;
  search: string;
  setSearch: (search: string) => void;
}

const START = { by: "person", descending: false, search: "" };

/** Outside the table, so that it is as the user left it when they come back from a text. */
const settings = tabSignal("listing", { retellings: START, abstracts: START });

openings.subscribe((count) => {
  if (count) settings.value = { retellings: START, abstracts: START };
});

const collator = new Intl.Collator("pt-BR", { numeric: true, sensitivity: "base" });

function isBlank(key: Key): boolean {
  return (key ?? "") === "";
}

/** What is unknown comes last in either direction. */
function compare(a: Key, b: Key, descending: boolean): number {
  if (a === b || isBlank(a) || isBlank(b)) return Number(isBlank(a)) - Number(isBlank(b));
  const order = typeof a === "number" ? a - Number(b) : collator.compare(a!, String(b));
  return descending ? -order : order;
}

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Columns that settle ties, which keeps a person's two retellings together. */
const TIES = ["person", "group", "moment"];
const SEARCHED = ["person", "group", "source"];

/**
 * As in a spreadsheet, an edit neither moves nor hides its row. The order is made anew only when
 * the user asks, or when the number of rows or `scored` changes.
 */
export function useListing<Row>(
  kind: Kind,
  all: Row[],
  columns: Column<Row>[],
  scored: number,
): Listing<Row> {
  const setting = settings.value[kind];
  const { by, descending, search } = setting;
  const change = (change: Partial<typeof START>) =>
    (settings.value = { ...settings.value, [kind]: { ...setting, ...change } });
  const order = useMemo(() => {
    const keysOf = (ids: string[]) =>
      ids.map((id) => all.map(columns.find((column) => column.id === id)?.key ?? (() => null)));
    const [keys, searched, sought] = [
      keysOf([by, ...TIES]),
      keysOf(SEARCHED),
      plain(search.trim()),
    ];
    const found = [...all.keys()].filter(
      (at) => !sought || searched.some((keys) => plain(String(keys[at] ?? "")).includes(sought)),
    );
    return found.sort((a, b) =>
      keys.reduce((order, key, rank) => order || compare(key[a], key[b], descending && !rank), 0),
    );
  }, [setting, all.length, scored]);
  return {
    rows: order.map((at) => all[at]),
    sorting: setting,
    sortBy: (id) => change({ by: id, descending: id === by && !descending }),
    search,
    setSearch: (search) => change({ search }),
  };
}

/** Where a text came from, as in *dados.xlsx, Tardio, linha 7*. */
export function placeOf({ source, section, row }: Origin): string {
  return [source, section, row && t.row(row)].filter(Boolean).join(", ");
}
