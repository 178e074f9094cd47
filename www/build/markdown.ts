import { marked } from "marked";
import type { Plugin } from "vite";

/** Importing a Markdown file gives its HTML, so the page needs no parser. */
export function markdown(): Plugin {
  return {
    name: "markdown",
    transform(source, id) {
      if (id.endsWith(".md")) return `export default ${JSON.stringify(marked.parse(source))}`;
    },
  };
}
