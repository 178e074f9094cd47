import type { JSX } from "preact";

export function CohortView(): JSX.Element {
  return <h1>Coorte</h1>;
}
