import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { EntityPanel } from "./EntityPanel";
import { caret, jumpTo, opened, pickedEntity } from "./focus";
import { GridTable, RoleLegend } from "./GridTable";
import { t } from "./messages";
import { entityOf, foremost, passageStart, type Passage } from "./passage";
import { sentenceAt } from "./reading";

const MAX_COLUMNS = 40;
const MAX_WITH_SINGLES = 150;

export function EntityGrid({ passage }: { passage: Passage }): JSX.Element {
  const [singles, setSingles] = useState(false);
  const open = entityOf(passage, opened.value);
  const [columns, hidden] = useMemo(() => {
    const wanted = passage.entities.filter((entity) => singles || entity.recurs);
    const kept = foremost(wanted, singles ? MAX_WITH_SINGLES : MAX_COLUMNS);
    return [kept, wanted.length - kept.length];
  }, [passage, singles]);
  const sentence = sentenceAt(passage.reading, caret.value);
  const drawn = { passage, columns, sentence, picked: pickedEntity(passage), open };
  const table = useMemo(() => <GridTable {...drawn} />, Object.values(drawn));
  return (
    <section class="card stack entity-grid" data-testid="grid">
      <div>
        <h2>{t.grid}</h2>
        <p class="small muted">{columns.length ? t.gridHint : t.noneRecurs}</p>
      </div>
      {!passage.whole && <Pager passage={passage} />}
      <div class="scroll">{table}</div>
      {open && <EntityPanel passage={passage} entity={open} />}
      <div class="row spread small">
        <RoleLegend />
        <label class="check">
          <input type="checkbox" checked={singles} onChange={() => setSingles(!singles)} />
          {t.showSingles}
        </label>
      </div>
      {hidden > 0 && <p class="small muted">{t.hiddenColumns(hidden)}</p>}
    </section>
  );
}

function Pager({ passage: { reading, from, to } }: { passage: Passage }): JSX.Element {
  const { sentences } = reading.analysis;
  const show = (at: number) => jumpTo(sentences[passageStart(reading, at)].span.start);
  return (
    <div>
      <div class="row spread">
        <button disabled={from === 0} onClick={() => show(from - 1)}>
          {t.earlier}
        </button>
        <strong role="status">{t.passage(from + 1, to, sentences.length)}</strong>
        <button disabled={to === sentences.length} onClick={() => show(to)}>
          {t.later}
        </button>
      </div>
      <p class="small muted">{t.passageHint}</p>
    </div>
  );
}
