import type { Retelling, Story } from "@pkg/meada";
import type { JSX } from "preact";
import { t as recall } from "../recall/messages";
import { ErrorNotice, Notice } from "../ui/Notice";
import { builtIn, storyById, updateWork, work } from "../work/store";
import { tabSignal } from "../work/tab";
import { choose } from "./choice";
import { mapColumns, SHADES, Sign, tableColumns } from "./columns";
import { Toolbar, Unscored } from "./common";
import { DataTable } from "./DataTable";
import { Learning } from "./Learning";
import { useListing } from "./listing";
import { t } from "./messages";
import { Raters } from "./Raters";
import { ReviewQueue } from "./ReviewQueue";
import { isDecided, open, useRows, workOf, type Row } from "./rows";
import { causeOf } from "./scoring";
import { isSpeakerQuestion, SpeakerQuestion } from "./SpeakerQuestion";
import { Outdated } from "./Status";

const PANELS = ["table", "map", "review", "raters", "learning"] as const;

const panel = tabSignal<(typeof PANELS)[number]>("panel", "table");

/** One story's cohort. */
export function Retellings({ story }: { story: Story }): JSX.Element {
  const { rows, error } = useRows(story);
  if (!rows.length) return <Elsewhere story={story} />;
  const failed = rows.filter(({ text }) => causeOf(text));
  const { version } = builtIn.value;
  const isOutdated = (text: Retelling) => version && text.score && text.version !== version;
  return (
    <>
      <ErrorNotice error={error} />
      <SpeakerQuestion rows={failed.filter(isSpeakerQuestion)} />
      <Unscored rows={failed.filter((row) => !isSpeakerQuestion(row))} open={open} />
      <Outdated texts={rows.map(({ text }) => text).filter(isOutdated)} />
      <div class="row panels" role="group" aria-label={t.panel}>
        {PANELS.map((name) => (
          <button
            key={name}
            data-testid={`panel-${name}`}
            aria-pressed={name === panel.value}
            onClick={() => (panel.value = name)}
          >
            {t.panels[name]}
          </button>
        ))}
      </div>
      {(panel.value === "table" || panel.value === "map") && (
        <Listed story={story} all={rows} asMap={panel.value === "map"} />
      )}
      {panel.value === "review" && <ReviewQueue story={story} rows={rows} />}
      {panel.value === "raters" && <Raters story={story} rows={rows} />}
      {panel.value === "learning" && <Learning story={story} rows={rows} />}
    </>
  );
}

function Listed({ story, all, asMap }: { story: Story; all: Row[]; asMap: boolean }): JSX.Element {
  const [table, map] = [tableColumns(), mapColumns(story)];
  const scored = all.filter(({ total }) => total !== null).length;
  const listing = useListing("retellings", all, [...table, ...map], scored);
  const { rows, sorting, sortBy } = listing;
  const shown = () => {
    const places = new Map(all.map((row, place) => [row, place]));
    return rows.map((row) => places.get(row)!);
  };
  return (
    <>
      <Toolbar
        kind="retellings"
        listing={listing}
        all={all}
        name={story.id}
        table={(engine) => engine.cohort.retellingTable(workOf(all), shown())}
      />
      <DataTable
        class={asMap ? "heat-map" : undefined}
        label={t.panels[asMap ? "map" : "table"]}
        columns={asMap ? map : table}
        rows={rows}
        sorting={sorting}
        onSort={sortBy}
        scored={scored}
      />
      {asMap ? (
        <p class="row small signs">
          {SHADES.toReversed().map((shade) => (
            <span key={shade}>
              <Sign shade={shade} /> <span aria-hidden="true">{t.shades[shade]}</span>
            </span>
          ))}
        </p>
      ) : (
        <p class="muted small">{t.tableHint}</p>
      )}
    </>
  );
}

/** Other stories' retellings, which may have come in under the wrong one. */
function Elsewhere({ story }: { story: Story }): JSX.Element {
  const { retellings } = work.value;

  function move(from: string): void {
    const decided = (text: Retelling) => text.story === from && isDecided(text);
    if (retellings.some(decided) && !confirm(recall.confirmStoryChange)) return;
    const anew = { story: story.id, score: null, overrides: {}, reviewed: false };
    updateWork({
      retellings: retellings.map((text) => (text.story === from ? { ...text, ...anew } : text)),
    });
  }

  return (
    <>
      {[...new Set(retellings.map((text) => text.story))].map((id) => (
        <Notice key={id}>
          <span>
            {t.elsewhere(
              retellings.filter((text) => text.story === id).length,
              storyById(id)?.title ?? id,
            )}
          </span>
          <button onClick={() => choose({ story: id })}>{t.see}</button>
          <button onClick={() => move(id)}>{t.move(story.title)}</button>
        </Notice>
      ))}
    </>
  );
}
