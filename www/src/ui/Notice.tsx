import type { ComponentChildren, JSX } from "preact";
import { describe } from "../i18n/errors";

interface NoticeProps {
  tone?: "good" | "warn" | "bad";
  children: ComponentChildren;
}

export function Notice({ tone, children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice row ${tone ?? ""}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

interface ErrorProps {
  error: unknown;
  /** What the user can do about it. */
  children?: ComponentChildren;
}

/** Words any error. Draws nothing if there is none. */
export function ErrorNotice({ error, children }: ErrorProps): JSX.Element | null {
  if (!error) return null;
  return (
    <Notice tone="bad">
      <span>{describe(error)}</span>
      {children}
    </Notice>
  );
}
