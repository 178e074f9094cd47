import "./shell.css";

import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { CoherenceView } from "../coherence/CoherenceView";
import { CohortView } from "../cohort/CohortView";
import { WorkMenu } from "../cohort/WorkMenu";
import { GuideView } from "../guide/GuideView";
import { locale, switchLocale } from "../i18n";
import { RecallView } from "../recall/RecallView";
import { StoriesView } from "../stories/StoriesView";
import { ErrorNotice, Notice } from "../ui/Notice";
import { hosted, takeUpdate, update } from "./lifecycle";
import { t } from "./messages";
import { view, VIEWS, type View } from "./route";

const views: Record<View, ComponentType> = {
  recall: RecallView,
  cohort: CohortView,
  stories: StoriesView,
  coherence: CoherenceView,
  guide: GuideView,
};

export function App(): JSX.Element {
  const title = t.views[view.value];
  useEffect(() => void (document.title = `Meada · ${title}`), [title]);
  return (
    <>
      <Header />
      <main id="main" tabIndex={-1}>
        <UpdateNotice />
        <CurrentView key={view.value} />
      </main>
      <footer>
        <p>
          {t.privacy}{" "}
          {hosted && (
            <a href="meada.html" download>
              {t.oneFile}
            </a>
          )}
        </p>
        <p>{t.terms}</p>
      </footer>
    </>
  );
}

function Header(): JSX.Element {
  return (
    <header class="masthead">
      <button class="skip" onClick={() => document.getElementById("main")?.focus()}>
        {t.skip}
      </button>
      <span class="brand">Meada</span>
      <nav aria-label={t.navigation}>
        {VIEWS.map((name) => (
          <a
            key={name}
            href={`#${name}`}
            data-testid={`open-${name}`}
            aria-current={name === view.value ? "page" : undefined}
          >
            {t.views[name]}
          </a>
        ))}
      </nav>
      <div class="row">
        <WorkMenu />
        <button class="quiet" lang={locale.value === "en" ? "pt-BR" : "en"} onClick={switchLocale}>
          {t.otherLanguage}
        </button>
      </div>
    </header>
  );
}

function UpdateNotice(): JSX.Element | null {
  const [refused, setRefused] = useState(false);
  const release = update.value;
  if (!release) return null;
  return (
    <Notice tone={refused ? "warn" : undefined}>
      <span>{refused ? t.saveBeforeUpdate : t.update}</span>
      <button onClick={() => setRefused(!takeUpdate(release))}>{t.updateNow}</button>
    </Notice>
  );
}

/** A view that fails leaves the header standing, so the work can still be saved. */
function CurrentView(): JSX.Element {
  const [error, retry] = useErrorBoundary(reportError);
  const Current = views[view.value];
  if (!error) return <Current />;
  return (
    <ErrorNotice error={error}>
      <button onClick={retry}>{t.retry}</button>
    </ErrorNotice>
  );
}
