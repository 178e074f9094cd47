import { Marked } from "marked";
import type { Plugin } from "vite";

/** Anchors get a prefix that keeps the address within the guide's view. */
const marked = new Marked({
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/^#/, "#guide/");
  },
  renderer: {
    heading({ depth, text, tokens }) {
      const id = `guide/${text.toLowerCase().replaceAll(" ", "-")}`;
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
  },
});

/** Importing the guide gives its HTML, so the page needs no Markdown parser. */
export function markdown(): Plugin {
  return {
    name: "markdown",
    transform(source, id) {
      if (id.endsWith(".md")) return `export default ${JSON.stringify(marked.parse(source))}`;
    },
  };
}
