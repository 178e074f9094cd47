import "./cohort.css";
import "./table.css";

import type { JSX } from "preact";
import { t as recall } from "../recall/messages";
import { ErrorNotice } from "../ui/Notice";
import { builtIn, loadBuiltIn, stories, work } from "../work/store";
import { Abstracts } from "./Abstracts";
import { choose, kind, KINDS, story } from "./choice";
import { Intake } from "./Intake";
import { t } from "./messages";
import { Readings } from "./Readings";
import { Retellings } from "./Retellings";
import { openings } from "./saving";
import { Status } from "./Status";

export function CohortView(): JSX.Element {
  const empty = !work.value[kind.value].length;
  return (
    <div class="cohort stack">
      <div class="row spread">
        <h1>{t.title}</h1>
        <Choices />
      </div>
      <ErrorNotice error={builtIn.value.error}>
        <button onClick={loadBuiltIn}>{recall.retry}</button>
      </ErrorNotice>
      <Intake roomy={empty} />
      <Status />
      <Readings />
      {!empty && kind.value === "abstracts" && <Abstracts key={openings.value} />}
      {!empty && kind.value === "retellings" && story.value && (
        <Retellings key={`${openings.value} ${story.value.id}`} story={story.value} />
      )}
    </div>
  );
}

function Choices(): JSX.Element {
  return (
    <div class="row choices">
      {kind.value === "retellings" && (
        <label class="check">
          {recall.story}
          <select
            data-testid="cohort-story"
            value={story.value?.id}
            onChange={(event) => choose({ story: event.currentTarget.value })}
          >
            {stories.value.map(({ id, title }) => (
              <option key={id} value={id}>
                {t.counted(title, work.value.retellings.filter((text) => text.story === id).length)}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="row" role="group" aria-label={t.kind}>
        {KINDS.map((name) => (
          <button
            key={name}
            data-testid={`cohort-${name}`}
            aria-pressed={name === kind.value}
            onClick={() => choose({ kind: name })}
          >
            {t.counted(t.kinds[name], work.value[name].length)}
          </button>
        ))}
      </div>
    </div>
  );
}
