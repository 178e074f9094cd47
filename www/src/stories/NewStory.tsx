import type { Unit } from "@pkg/meada";
import type { JSX } from "preact";
import { useAnswer } from "../engine/useAnswer";
import { ErrorNotice } from "../ui/Notice";
import { tabSignal } from "../work/tab";
import { t } from "./messages";

const title = tabSignal("new story's title", "");
const text = tabSignal("new story's text", "");

/** From a pasted story to a first key. */
export function NewStory(props: { onCreate: (title: string, units: Unit[]) => void }): JSX.Element {
  const pasted = text.value.trim();
  const { value: units = [], error } = useAnswer(
    pasted ? (engine) => engine.stories.propose(pasted) : null,
    [pasted],
  );

  function create(): void {
    props.onCreate(title.value.trim() || t.untitled, units);
    title.value = text.value = "";
  }

  return (
    <div class="columns">
      <section class="card stack">
        <h2>{t.newStory}</h2>
        <label class="field">
          <span>{t.storyTitle}</span>
          <input
            data-testid="story-title"
            autocomplete="off"
            value={title.value}
            onInput={(event) => (title.value = event.currentTarget.value)}
          />
        </label>
        <label class="field">
          <span>{t.storyText}</span>
          <textarea
            data-testid="story-text"
            rows={8}
            lang="pt-BR"
            autocomplete="off"
            spellcheck={false}
            placeholder={t.storyTextHint}
            value={text.value}
            onInput={(event) => (text.value = event.currentTarget.value)}
          />
        </label>
        <p class="muted small">
          {t.notation} <code lang="pt-BR">Um pescador // saiu cedo (de madrugada) // de barco</code>
        </p>
        <ErrorNotice error={error} />
        <div class="row">
          <button
            class="primary"
            data-testid="create-story"
            disabled={!units.length}
            onClick={create}
          >
            {t.create}
          </button>
        </div>
      </section>
      <section class="card">
        <h2>{t.proposed(units.length)}</h2>
        <p class="muted small">{t.proposedHint}</p>
        <ol lang="pt-BR" data-testid="proposed-units">
          {units.map(({ id, label, accept }) => (
            <li key={id}>
              {label} {accept && <span class="muted">({accept.join("; ")})</span>}
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
