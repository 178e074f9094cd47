import type { Band, Moment, Norm, Norms, Story } from "@pkg/meada";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { number } from "../i18n";
import { t as recall } from "../recall/messages";
import { Notice } from "../ui/Notice";
import { MOMENTS } from "../work/store";
import { t } from "./messages";
import { editNorms, normsOf } from "./norms";

const BLANK: Norm = { band: {}, moment: "immediate", mean: null, sd: null };

export function NormsEditor({ story }: { story: Story }): JSX.Element {
  const { source, maximum, rows } = normsOf(story);
  const [kept, setKept] = useState(true);
  const edit = (change: Partial<Norms>) => setKept(editNorms(story, change));
  return (
    <details>
      <summary>{t.norms}</summary>
      <div class="stack">
        <p class="muted small">{t.normsHint}</p>
        {!kept && <Notice tone="warn">{t.normsNotKept}</Notice>}
        <div class="screening-source">
          <label class="field">
            <span>{t.source}</span>
            <input value={source} onInput={(e) => edit({ source: e.currentTarget.value })} />
          </label>
          <Decimal label={t.maximum} value={maximum} onInput={(maximum) => edit({ maximum })} />
        </div>
        {rows.map((row, at) => (
          <NormRow
            key={at}
            name={t.band(at + 1)}
            row={row}
            onEdit={(change) => edit({ rows: rows.with(at, { ...row, ...change }) })}
            onRemove={() => edit({ rows: rows.toSpliced(at, 1) })}
          />
        ))}
        <div class="row">
          <button onClick={() => edit({ rows: [...rows, BLANK] })}>{t.addBand}</button>
        </div>
      </div>
    </details>
  );
}

interface RowProps {
  name: string;
  row: Norm;
  onEdit: (change: Partial<Norm>) => void;
  onRemove: () => void;
}

function NormRow({ name, row, onEdit, onRemove }: RowProps): JSX.Element {
  const { band } = row;
  const bound = (of: keyof Band, end: "from" | "to") => (
    <Decimal
      label={t.bounds[of][end]}
      value={band[of]?.[end]}
      onInput={(years) => onEdit({ band: { ...band, [of]: { ...band[of], [end]: years } } })}
    />
  );
  return (
    <fieldset class="screening-norm">
      <legend>{name}</legend>
      {bound("age", "from")}
      {bound("age", "to")}
      {bound("schooling", "from")}
      {bound("schooling", "to")}
      <Decimal label={t.mean} value={row.mean} onInput={(mean) => onEdit({ mean })} />
      <Decimal label={t.sd} value={row.sd} onInput={(sd) => onEdit({ sd })} />
      <label class="field">
        <span>{t.moment}</span>
        <select
          value={row.moment}
          onChange={(e) => onEdit({ moment: e.currentTarget.value as Moment })}
        >
          {MOMENTS.map((moment) => (
            <option key={moment} value={moment}>
              {recall.moments[moment]}
            </option>
          ))}
        </select>
      </label>
      <button class="quiet danger" onClick={onRemove}>
        {t.removeBand}
      </button>
    </fieldset>
  );
}

interface DecimalProps {
  label: string;
  value?: number | null;
  onInput: (value: number | null) => void;
}

/** Takes a decimal comma or point. An English browser's `type="number"` reads 12,5 as 125. */
function Decimal({ label, value = null, onInput }: DecimalProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const isValid = (text: string) => /^\s*(\d{1,3}[.,]?|\d{0,3}[.,]\d+)?\s*$/.test(text);
  const invalid = typed !== null && !isValid(typed);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        inputMode="decimal"
        autocomplete="off"
        aria-invalid={invalid}
        value={typed ?? (value === null ? "" : number(value, 4))}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          if (isValid(text)) onInput(text.trim() ? Number(text.replace(",", ".")) : null);
        }}
        onBlur={() => setTyped(null)}
      />
      {invalid && <span class="screening-invalid small">{t.notANumber}</span>}
    </label>
  );
}
