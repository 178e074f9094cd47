import "./screening.css";

import type { Story } from "@pkg/meada";
import type { JSX } from "preact";
import { t as recall } from "../recall/messages";
import type { Column } from "../recall/sheet";
import { DiscourseMeasures } from "./DiscourseMeasures";
import { t } from "./messages";
import { NormsEditor } from "./NormsEditor";
import { isScored } from "./scored";
import { Standing } from "./Standing";

interface Props {
  story: Story;
  columns: Column[];
  /** In the one-page report, with no controls. */
  printed?: boolean;
}

export function ScreeningPanel({ story, columns, printed }: Props): JSX.Element | null {
  const scored = columns.filter(isScored);
  if (scored.length === 0) return null;
  const standings = scored.map((column) => (
    <div key={column.moment} class="screening-standing">
      {(scored.length > 1 || column.moment === "delayed") && (
        <h3>{recall.retellings[column.moment]}</h3>
      )}
      <Standing story={story} column={column} printed={printed} />
    </div>
  ));
  if (printed) {
    return (
      <section class="screening printed">
        <h2>{t.title}</h2>
        <div class="screening-standings">{standings}</div>
      </section>
    );
  }
  return (
    <>
      <section class="screening card stack" data-testid="screening" aria-label={t.title}>
        <h2>{t.title}</h2>
        {standings}
        <NormsEditor story={story} />
      </section>
      <DiscourseMeasures story={story} columns={scored} />
    </>
  );
}
