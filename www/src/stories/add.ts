import type { Story } from "@pkg/meada";
import { builtIn, putStory, stories, storyById } from "../work/store";
import { t } from "./messages";

/** Adds a story beside the others. It never takes the place of one, whose scores would change. */
export function addStory(story: Story): Story {
  let id = story.id;
  for (let count = 2; storyById(id); count++) id = `${story.id}-${count}`;
  const clash = stories.value.some(({ title }) => title === story.title);
  const added = { ...story, id, title: clash ? t.copyOf(story.title) : story.title };
  putStory(added);
  return added;
}

/** By id, because saved work holds its own copy of each built-in story in use. */
export function isBuiltIn(story: Story): boolean {
  return builtIn.value.stories.some(({ id }) => id === story.id);
}
