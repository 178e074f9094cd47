import type { JSX } from "preact";
import { number } from "../i18n";
import { t } from "./messages";
import { outOf, retention, type Sheet } from "./sheet";

const PARTS = ["literal", "paraphrased", "main", "detail"] as const;

export function Totals({ sheet }: { sheet: Sheet }): JSX.Element {
  const rows = sheet.columns.flatMap(({ moment, assessment }) =>
    assessment ? { moment, ...assessment } : [],
  );
  const parts = PARTS.filter((part) => rows[0].reviewed[part] !== null);
  return (
    <table class="totals">
      <thead>
        <tr>
          <td />
          {[t.final, t.automatic, ...parts.map((part) => t.parts[part])].map((name) => (
            <th key={name} scope="col" class="number">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ moment, reviewed, automatic }) => (
          <tr key={moment}>
            <th scope="row">{t.moments[moment]}</th>
            <td class="number">
              <strong>{outOf(reviewed.total, reviewed.maximum)}</strong>
            </td>
            <td class="number">{number(automatic.total)}</td>
            {parts.map((part) => (
              <td key={part} class="number">
                {number(reviewed[part] ?? 0)}
              </td>
            ))}
          </tr>
        ))}
        {sheet.retained !== undefined && (
          <tr>
            <th scope="row">{t.retention}</th>
            <td class="number" colSpan={sheet.retained === null ? 2 + parts.length : 1}>
              <strong>{retention(sheet.retained)}</strong>
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
