import type { Story } from "@pkg/meada";
import type { JSX } from "preact";
import { ScreeningPanel } from "../screening/ScreeningPanel";
import { marked } from "../ui/HighlightedText";
import { Report } from "../ui/Report";
import { t } from "./messages";
import { marks, verdicts, type Sheet, type Verdict } from "./sheet";
import { identification, provenance, reviewState } from "./summary";
import { Totals } from "./Totals";
import { Legend } from "./Transcript";

export function RecallReport({ story, sheet }: { story: Story; sheet: Sheet }): JSX.Element {
  const scored = sheet.columns.flatMap((column) =>
    column.assessment ? { ...column, assessment: column.assessment } : [],
  );
  const cells = scored.map((column) => verdicts(story, column));
  return (
    <Report title={story.title} version={provenance(sheet)}>
      <Identification />
      <Totals sheet={sheet} />
      <div class="report-texts">
        {scored.map((column) => (
          <section key={column.moment}>
            <h2>{t.retellings[column.moment]}</h2>
            <p class="muted small">{reviewState(story, column)}.</p>
            <p class="report-text">{marked(column.assessment.text, marks(story, column))}</p>
          </section>
        ))}
      </div>
      <Legend />
      <table class="report-units">
        <thead>
          <tr>
            <th>{t.unit}</th>
            {scored.map(({ moment }) => (
              <th key={moment}>{t.moments[moment]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {story.unit.map((unit, at) => (
            <tr key={unit.id}>
              <td>{unit.label}</td>
              {cells.map((column, side) => (
                <td key={side}>{line(column[at])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ScreeningPanel printed story={story} columns={sheet.columns} />
      <p class="muted small">
        {story.source} {story.id === "lucia" && t.baleUnits} {t.noDiagnosis}
      </p>
    </Report>
  );
}

function line({ recalled, changed, pending, quote }: Verdict): string {
  const note = changed ? t.changed : pending && t.doubtful;
  return [recalled ? "✓" : "–", quote && `“${quote}”`, note && `[${note}]`]
    .filter(Boolean)
    .join(" ");
}

/** Apart, as it reads the work, which changes at every key. */
function Identification(): JSX.Element {
  return (
    <p>
      <strong>{identification()}</strong>
    </p>
  );
}
