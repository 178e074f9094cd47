// The drawn grid: a row for each sentence, and for each entity a thread with a bead at each mention.

import type { JSX } from "preact";
import { jumpTo, opened, pointed } from "./focus";
import { t } from "./messages";
import { look, type Entity, type Passage } from "./passage";
import { quote } from "./reading";

const QUOTED = 70;

interface Props {
  passage: Passage;
  columns: Entity[];
  sentence?: number | null;
  picked?: Entity;
  /** The entity whose panel is open. */
  open?: Entity;
}

export function GridTable({ passage, columns, sentence, picked, open }: Props): JSX.Element {
  const { reading, from, to } = passage;
  const classes = columns.map((entity) => `${look(entity)}${entity === picked ? " picked" : ""}`);
  const reach = columns.map(({ roles }) => [Math.min(...roles.keys()), Math.max(...roles.keys())]);
  // The columns are one tab stop and the rows another. Arrows move within each.
  const columnStop = open && columns.includes(open) ? open : columns[0];

  function columnAt({ target }: Event): Entity | undefined {
    return columns[
      ((target as Element).closest<HTMLTableCellElement>("td, th")?.cellIndex ?? 0) - 1
    ];
  }

  function point(event: Event): void {
    pointed.value = columnAt(event)?.chain.lemma ?? null;
  }

  function showMention(event: Event, at: number): void {
    const mention = columnAt(event)?.chain.mentions.find(({ sentence }) => sentence === at);
    jumpTo((mention ?? reading.analysis.sentences[at]).span.start);
  }

  return (
    <table
      class="threads"
      style={{ "--columns": columns.length }}
      aria-label={t.grid}
      onPointerOver={point}
      onFocusIn={point}
      onPointerLeave={() => (pointed.value = null)}
      onFocusOut={() => (pointed.value = null)}
    >
      <thead onKeyDown={(event) => rove(event, "ArrowLeft", "ArrowRight")}>
        <tr>
          <th scope="col">{t.sentences}</th>
          {columns.map((entity, column) => (
            <th key={entity.chain.lemma} scope="col" class={classes[column]}>
              <button
                lang="pt-BR"
                tabIndex={entity === columnStop ? 0 : -1}
                aria-expanded={entity === open}
                onClick={() => (opened.value = entity === open ? null : entity.chain.lemma)}
              >
                <span>{entity.name}</span>
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody onKeyDown={(event) => rove(event, "ArrowUp", "ArrowDown")}>
        {reading.analysis.sentences.slice(from, to).map(({ span, reasons }, row) => {
          const at = from + row;
          return (
            <tr
              key={row}
              class={`${reasons.length ? "broken" : ""}${at === sentence ? " current" : ""}`}
              onClick={(event) => showMention(event, at)}
            >
              <th scope="row">
                <button
                  tabIndex={at === (sentence ?? from) ? 0 : -1}
                  aria-current={at === sentence}
                >
                  <b>{at + 1}</b>{" "}
                  {reasons.length > 0 && (
                    <b role="img" aria-label={t.broken}>
                      ▲{" "}
                    </b>
                  )}
                  <span lang="pt-BR">{quote(reading, span, QUOTED)}</span>
                </button>
              </th>
              {columns.map(({ roles }, column) => {
                const role = roles.get(at);
                const [first, last] = reach[column];
                const up = first < at && at <= last && strand(roles, at - 1);
                const down = first <= at && at < last && strand(roles, at);
                return (
                  <td
                    key={column}
                    class={classes[column]}
                    data-up={up || null}
                    data-down={down || null}
                  >
                    {role && (
                      <abbr class={`bead ${role}`} title={t.roles[role]}>
                        {role}
                      </abbr>
                    )}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The thread from a sentence to the next is taut if the entity is in both. */
function strand(roles: Entity["roles"], above: number): string {
  return roles.has(above) && roles.has(above + 1) ? "taut" : "slack";
}

function rove(event: KeyboardEvent, back: string, forth: string): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const next = { [back]: at - 1, [forth]: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  buttons[next]?.focus();
}

export function RoleLegend(): JSX.Element {
  return (
    <p class="row roles">
      {Object.entries(t.roles).map(([role, meaning]) => (
        <span key={role}>
          <span class={`bead ${role}`}>{role}</span> {meaning}
        </span>
      ))}
    </p>
  );
}
