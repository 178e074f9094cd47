import type { Method } from "@pkg/meada";
import type { JSX } from "preact";
import { NumberInput } from "../ui/NumberInput";
import { MOMENTS, RESCORE, stories } from "../work/store";
import { t } from "./messages";
import { editPatient, patient, retelling } from "./patient";

export function PatientForm(): JSX.Element {
  const { story, person } = patient();

  // Decisions are about one story's units, so they cannot carry over to another.
  function changeStory(select: HTMLSelectElement): void {
    const decided = MOMENTS.some((moment) => Object.keys(retelling(moment).overrides).length);
    if (decided && !confirm(t.confirmStoryChange)) select.value = story;
    else editPatient({ ...RESCORE, story: select.value, overrides: {} });
  }

  return (
    <div class="recall-form">
      <label class="field">
        <span>{t.story}</span>
        <select data-testid="story" value={story} onChange={(e) => changeStory(e.currentTarget)}>
          {stories.value.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        <span>{t.person}</span>
        <input
          data-testid="person"
          autocomplete="off"
          placeholder={t.personHint}
          value={person}
          onInput={(event) => editPatient({ person: event.currentTarget.value })}
        />
      </label>
      <Years field="age" max={120} />
      <Years field="schooling" max={40} />
    </div>
  );
}

function Years({ field, max }: { field: "age" | "schooling"; max: number }): JSX.Element {
  return (
    <label class="field">
      <span>{t[field]}</span>
      <NumberInput
        testId={field}
        min={0}
        max={max}
        value={patient()[field]}
        onInput={(years) => editPatient({ [field]: years })}
      />
    </label>
  );
}

export function AdvancedOptions(): JSX.Element {
  return (
    <details>
      <summary>{t.advanced}</summary>
      <div class="card stack">
        <label class="field">
          <span>{t.method}</span>
          <select
            data-testid="method"
            value={patient().method}
            onChange={(e) => editPatient({ ...RESCORE, method: e.currentTarget.value as Method })}
          >
            {Object.entries(t.methods).map(([method, name]) => (
              <option key={method} value={method}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <p class="muted small">{t.methodHint}</p>
      </div>
    </details>
  );
}
