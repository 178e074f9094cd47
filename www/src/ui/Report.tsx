import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { locale } from "../i18n";
import { t } from "./messages";

interface ReportProps {
  title: string;
  version: string;
  children: ComponentChildren;
}

/** What a view prints in its own place. It must be a direct child of `main`. */
export function Report({ title, version, children }: ReportProps): JSX.Element {
  return (
    <article class="report">
      <header class="row spread">
        <h1>{title}</h1>
        <span>{new Date().toLocaleDateString(locale.value)}</span>
      </header>
      {children}
      <p class="muted small">{t.model(version)}</p>
    </article>
  );
}

/** Sooner than anyone can go from typing to printing. */
const SETTLE_MS = 150;

/** Redraws a report, which is out of sight, at a pause in typing rather than at each key. */
export function Settled({ children }: { children: ComponentChildren }): JSX.Element {
  const [shown, setShown] = useState(children);
  useLayoutEffect(() => {
    const show = () => setShown(children);
    const timer = setTimeout(show, SETTLE_MS);
    addEventListener("beforeprint", show);
    return () => {
      clearTimeout(timer);
      removeEventListener("beforeprint", show);
    };
  }, [children]);
  return <>{shown}</>;
}

interface ActionsProps {
  /** The text to copy, or `null` while there is nothing to report. */
  summary: (() => string) | null;
}

export function ReportActions({ summary }: ActionsProps): JSX.Element {
  const [copied, setCopied] = useState(false);

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      prompt(t.copyByHand, text);
    }
  }

  return (
    <>
      <button disabled={!summary} aria-live="polite" onClick={() => summary && copy(summary())}>
        {copied ? t.copied : t.copy}
      </button>
      <button class="primary" disabled={!summary} onClick={() => print()}>
        {t.print}
      </button>
    </>
  );
}
