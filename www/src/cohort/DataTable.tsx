import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Column, Sorting } from "./listing";
import { t } from "./messages";

/** Rows drawn beyond those in sight, so that Tab always finds a next one. */
const SPARE = 6;

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  sorting: Sorting;
  onSort: (id: string) => void;
  /** How many of the rows have a score. */
  scored: number;
  class?: string;
}

/** A sortable table that draws only the rows in sight. Its rows are all of one height. */
export function DataTable<Row extends { at: number }>(props: Props<Row>): JSX.Element {
  const { columns, rows, sorting } = props;
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [height, setHeight] = useState(40);

  useLayoutEffect(() => {
    const drawn = box.current
      ?.querySelector("tbody tr[aria-rowindex]")
      ?.getBoundingClientRect().height;
    if (drawn && Math.abs(drawn - height) > 0.5) setHeight(drawn);
  });

  const count = Math.ceil(innerHeight / height) + 2 * SPARE;
  const first = Math.max(0, Math.min(top - SPARE, rows.length - count));
  const shown = rows.slice(first, first + count);
  const gap = (rows: number) =>
    rows > 0 && <tr aria-hidden="true" style={{ height: `${rows * height}px` }} />;

  return (
    <div
      ref={box}
      class={`data-table scroll ${props.class ?? ""}`}
      role="region"
      tabIndex={0}
      aria-label={props.label}
      data-testid="cohort-table"
      data-scored={props.scored}
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / height))}
    >
      <table
        aria-rowcount={rows.length + 1}
        style={{ minWidth: `${columns.reduce((sum, { width }) => sum + width, 0)}rem` }}
      >
        <thead>
          <tr aria-rowindex={1}>
            {columns.map(({ id, title, width, key, class: kind }) => (
              <th
                key={id}
                scope="col"
                class={kind}
                style={{ width: `${width}rem` }}
                aria-sort={
                  sorting.by === id ? (sorting.descending ? "descending" : "ascending") : undefined
                }
              >
                {key ? (
                  <button title={title} onClick={() => props.onSort(id)}>
                    <span>{title}</span>
                  </button>
                ) : (
                  <span class="visually-hidden">{title}</span>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {gap(first)}
          {shown.map((row, place) => (
            <tr key={row.at} aria-rowindex={first + place + 2}>
              {columns.map((column) => {
                const Cell = column === columns[0] ? "th" : "td";
                return (
                  <Cell
                    key={column.id}
                    scope={Cell === "th" ? "row" : undefined}
                    class={column.class}
                    data-column={column.id}
                  >
                    {column.cell(row)}
                  </Cell>
                );
              })}
            </tr>
          ))}
          {gap(rows.length - first - shown.length)}
        </tbody>
      </table>
      {!rows.length && <p class="muted">{t.noMatch}</p>}
    </div>
  );
}
