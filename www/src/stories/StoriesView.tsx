import "./stories.css";

import type { Story } from "@pkg/meada";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../engine/client";
import { editPatient, newPatient } from "../recall/patient";
import { go } from "../shell/route";
import { download, FileButton } from "../ui/files";
import { ErrorNotice } from "../ui/Notice";
import { builtIn, stories, storyById, updateWork, work } from "../work/store";
import { tabSignal } from "../work/tab";
import { addStory, isBuiltIn } from "./add";
import { Editor } from "./Editor";
import { t } from "./messages";
import { NewStory } from "./NewStory";

/** The id of the story on screen. With none, the form for a new one is shown. */
const shown = tabSignal("story", "");

function add(story: Story): void {
  shown.value = addStory(story).id;
}

function slug(title: string): string {
  const plain = title.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[a-z0-9]+/g)?.join("-") ?? "story";
}

export function StoriesView(): JSX.Element {
  const story = storyById(shown.value);
  const [error, setError] = useState<unknown>();
  const attempt = (action: () => Promise<void>) => action().then(() => setError(null), setError);

  async function importStory(file: File): Promise<void> {
    const read = await ask((engine) => engine.cohort.read(file));
    if (read.kind !== "story") throw { code: "not_a_story" };
    add(read.story);
  }

  async function exportStory(story: Story): Promise<void> {
    const toml = await ask((engine) => engine.stories.write(story));
    download(`${story.id}.toml`, toml, "application/toml");
  }

  return (
    <div class="stack">
      <div class="row spread">
        <h1>{t.title}</h1>
        <div class="row">
          <button data-testid="new-story" disabled={!story} onClick={() => (shown.value = "")}>
            {t.newStory}
          </button>
          <FileButton
            testId="story-file"
            accept=".toml"
            onFiles={([file]) => attempt(() => importStory(file))}
          >
            {t.import}
          </FileButton>
        </div>
      </div>
      <div class="row" role="group" aria-label={t.title}>
        {stories.value.map(({ id, title }) => (
          <button key={id} aria-pressed={id === story?.id} onClick={() => (shown.value = id)}>
            {title}
          </button>
        ))}
      </div>
      <ErrorNotice error={error ?? builtIn.value.error} />
      {story ? (
        <Editor key={story.id} story={story} readOnly={isBuiltIn(story)}>
          <Actions story={story} onExport={() => attempt(() => exportStory(story))} />
        </Editor>
      ) : (
        <NewStory onCreate={(title, unit) => add({ format: 1, id: slug(title), title, unit })} />
      )}
    </div>
  );
}

function Actions({ story, onExport }: { story: Story; onExport: () => void }): JSX.Element {
  const used = work.value.retellings.filter((retelling) => retelling.story === story.id).length;

  function remove(): void {
    if (used) alert(t.inUse(used));
    else if (confirm(t.confirmRemove(story.title))) {
      updateWork({ stories: work.value.stories.filter((other) => other !== story) });
    }
  }

  function use(): void {
    newPatient();
    editPatient({ story: story.id });
    go("recall");
  }

  return (
    <>
      {!isBuiltIn(story) && (
        <button class="danger" onClick={remove}>
          {t.remove}
        </button>
      )}
      <button data-testid="copy-story" onClick={() => add(story)}>
        {t.editCopy}
      </button>
      <button data-testid="export-story" onClick={onExport}>
        {t.export}
      </button>
      <button class="primary" data-testid="use-story" onClick={use}>
        {t.use}
      </button>
    </>
  );
}
