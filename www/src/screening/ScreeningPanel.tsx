import type { Retelling, Story, Tally } from "@pkg/meada";
import type { JSX } from "preact";

export interface ScreeningProps {
  story: Story;
  /** Its text, moment, age, schooling and speaker. */
  retelling: Retelling;
  /** The reviewed totals. */
  tally: Tally;
  /** In the one-page report: at most 6 cm tall, with no controls. */
  printed?: boolean;
}

export function ScreeningPanel(props: ScreeningProps): JSX.Element {
  return <>{props.printed}</>;
}
