import type { JSX } from "preact";

export function CoherenceView(): JSX.Element {
  return <h1>Coerência</h1>;
}
