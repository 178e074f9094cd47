import type { JSX } from "preact";

export function WorkMenu(): JSX.Element {
  return <></>;
}
