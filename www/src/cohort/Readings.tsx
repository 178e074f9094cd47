import type { Columns, Field, Layout } from "@pkg/meada";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describe } from "../i18n/errors";
import { readings, remap, type Reading } from "./importing";
import { t } from "./messages";
import { Some } from "./Some";

/** The files that could not be read, and how the columns of each table were taken. */
export function Readings(): JSX.Element {
  const bad = readings.value.filter(({ layout }) => !layout);
  const tables = readings.value.filter(({ layout }) => layout);
  const unclear = tables.filter(({ error }) => error).length;
  const dismiss = (gone: Reading[]) =>
    (readings.value = readings.value.filter((other) => !gone.includes(other)));
  return (
    <>
      {bad.length > 0 && (
        <section class="notice bad" data-testid="bad-files">
          <div class="row spread">
            <strong role="alert">{t.badFiles(bad.length)}</strong>
            <button onClick={() => dismiss(bad)}>{t.dismiss}</button>
          </div>
          <Some items={bad}>
            {(reading) => (
              <>
                <strong>{nameOf(reading)}</strong>: {describe(reading.error)}
              </>
            )}
          </Some>
        </section>
      )}
      {tables.length > 0 && (
        <details class="tables" open={unclear > 0 || undefined} data-testid="tables">
          <summary>
            {tables.length === 1 && !unclear
              ? t.columnsOf(nameOf(tables[0]), inBrief(tables[0].layout!))
              : t.tables(tables.length, unclear)}
          </summary>
          <Some items={tables.toSorted((a, b) => Number(!a.error) - Number(!b.error))}>
            {(reading) => (
              <ColumnMap
                key={JSON.stringify([reading.path, reading.layout])}
                reading={reading}
                layout={reading.layout!}
                onDismiss={() => dismiss([reading])}
              />
            )}
          </Some>
        </details>
      )}
    </>
  );
}

function nameOf({ path, pasted }: Reading): string {
  return pasted ? t.pasted : path;
}

function inBrief({ columns }: Layout): string {
  const taken = Object.entries(columns).map(
    ([field, name]) => `${t.fields[field as Field]} = “${name}”`,
  );
  return taken.join(", ");
}

const OF_ABSTRACTS: Field[] = ["text", "person", "section"];

interface Props {
  reading: Reading;
  layout: Layout;
  onDismiss: () => void;
}

function ColumnMap({ reading, layout, onDismiss }: Props): JSX.Element {
  const [columns, setColumns] = useState<Columns>(layout.columns);
  const fields = reading.story === null ? OF_ABSTRACTS : (Object.keys(t.fields) as Field[]);
  const unread = !reading.entries.length;
  // Of a table that was not understood, the columns left blank are still to be recognised.
  const blanks = unread ? {} : Object.fromEntries(fields.map((field) => [field, ""]));
  return (
    <div class="card stack" role="group" aria-label={nameOf(reading)}>
      <p>
        <strong>{nameOf(reading)}</strong>:{" "}
        {reading.error ? (
          <span class="fault" role="alert">
            {describe(reading.error)}
          </span>
        ) : (
          t.texts(reading.entries.length)
        )}
      </p>
      <div class="column-map">
        {fields.map((field) => (
          <label key={field} class="field">
            <span>{t.fields[field]}</span>
            <select
              value={columns[field] ?? ""}
              onChange={({ currentTarget }) =>
                setColumns({ ...columns, [field]: currentTarget.value })
              }
            >
              <option value="">—</option>
              {[...new Set(layout.header)].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <div class="row">
        <button
          disabled={columns === layout.columns}
          onClick={() => remap(reading, { ...blanks, ...columns })}
        >
          {t.remap}
        </button>
        <button class="quiet" onClick={onDismiss}>
          {t.dismiss}
        </button>
      </div>
    </div>
  );
}
