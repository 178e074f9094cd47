import "./guide.css";

import type { JSX } from "preact";
import guide from "../../../docs/guia.md";

export function GuideView(): JSX.Element {
  // The project's own text, turned into HTML by the build.
  return <article class="guide card" lang="pt-BR" dangerouslySetInnerHTML={{ __html: guide }} />;
}
