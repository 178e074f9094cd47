// What the tables of retellings and of abstracts have alike.

import type { Table } from "@pkg/meada";
import type { JSX } from "preact";
import type { Engine } from "../engine/client";
import { describe } from "../i18n/errors";
import { t as recall } from "../recall/messages";
import { updateWork, work } from "../work/store";
import type { Kind } from "./choice";
import { ExportTable } from "./ExportTable";
import { placeOf, type Column, type Listing } from "./listing";
import { t } from "./messages";
import { causeOf, describeText, isWaiting, type Text } from "./scoring";
import { Some } from "./Some";

export interface TextRow<T extends Text = Text> {
  /** Its index in the work. */
  at: number;
  text: T;
}

/** How a text is called, whatever is known of it. */
export function nameOf(text: Text): string {
  const moment = "moment" in text && text.moment && recall.moments[text.moment].toLowerCase();
  const name = text.person || placeOf(text) || `“${text.text.trim().slice(0, 30)}…”`;
  return moment ? `${name}, ${moment}` : name;
}

interface CellProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
}

export function TextCell({ label, value, onInput }: CellProps): JSX.Element {
  return (
    <input
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      placeholder="–"
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

export function personColumn(kind: Kind): Column<TextRow> {
  return {
    id: "person",
    title: t.fields.person,
    width: 9,
    key: ({ text }) => text.person,
    cell: ({ at, text }) => (
      <>
        <span class="visually-hidden">{nameOf(text)}</span>
        <TextCell
          label={t.fields.person}
          value={text.person}
          onInput={(person) => describeText(kind, at, { person })}
        />
      </>
    ),
  };
}

export function sourceColumn(): Column<TextRow> {
  return {
    id: "source",
    title: t.source,
    width: 10,
    class: "source",
    key: ({ text }) => placeOf(text),
    cell: ({ text }) => <bdi title={placeOf(text)}>{placeOf(text)}</bdi>,
  };
}

export function actionColumn<Row extends TextRow>(
  kind: Kind,
  open: (row: Row) => void,
): Column<Row> {
  return {
    id: "actions",
    title: t.actions,
    width: 6.5,
    class: "actions",
    cell: (row) => (
      <>
        <button
          class="quiet"
          aria-label={`${t.open}: ${nameOf(row.text)}`}
          onClick={() => open(row)}
        >
          {t.open}
        </button>
        <button
          class="quiet danger"
          title={t.remove}
          aria-label={`${t.remove}: ${nameOf(row.text)}`}
          onClick={() => remove(kind, [row])}
        >
          ✕
        </button>
      </>
    ),
  };
}

function remove(kind: Kind, rows: TextRow[]): void {
  if (!confirm(t.confirmRemove(rows.length === 1 ? nameOf(rows[0].text) : t.texts(rows.length))))
    return;
  const gone = new Set(rows.map(({ at }) => at));
  updateWork({ [kind]: work.peek()[kind].filter((_, at) => !gone.has(at)) });
}

/** In place of the score of a text that has none. */
export function NoScore({ text }: { text: Text }): JSX.Element {
  const cause = causeOf(text);
  if (!cause) return <span class="muted small">{t.waiting}</span>;
  return (
    <span class="badge bad" title={describe(cause)}>
      {t.noScore}
    </span>
  );
}

interface UnscoredProps<Row> {
  rows: Row[];
  open: (row: Row) => void;
}

/** Names each text that could not be scored, with the cause. */
export function Unscored<Row extends TextRow>({
  rows,
  open,
}: UnscoredProps<Row>): JSX.Element | null {
  if (!rows.length) return null;
  return (
    <details class="notice warn" data-testid="unscored" open={rows.length <= 3}>
      <summary>{t.unscored(rows.length)}</summary>
      <Some items={rows}>
        {(row) => (
          <>
            <button class="link" onClick={() => open(row)}>
              {placeOf(row.text) || nameOf(row.text)}
            </button>
            : {describe(causeOf(row.text))}
          </>
        )}
      </Some>
    </details>
  );
}

interface ToolbarProps {
  kind: Kind;
  listing: Listing<TextRow>;
  all: TextRow[];
  name: string;
  /** The rows on screen, in their order. */
  table: (engine: Engine) => Promise<Table>;
}

export function Toolbar({ kind, listing, all, name, table }: ToolbarProps): JSX.Element {
  const { rows, search, setSearch } = listing;
  const complete = rows.length > 0 && !all.some(({ text }) => isWaiting(text));
  return (
    <div class="row spread">
      <div class="row">
        <input
          type="search"
          autocomplete="off"
          spellcheck={false}
          aria-label={t.search}
          placeholder={t.search}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <span class="muted small" data-testid="count">
          {rows.length < all.length ? t.outOf(rows.length, all.length) : t.texts(all.length)}
        </span>
        <button class="quiet danger" disabled={!rows.length} onClick={() => remove(kind, rows)}>
          {rows.length < all.length ? t.removeShown : t.removeAll}
        </button>
      </div>
      <ExportTable name={name} table={complete ? table : null} />
      <p class="print-only">{t.partlyPrinted}</p>
    </div>
  );
}
