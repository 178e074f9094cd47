import type { Importance, Unit } from "@pkg/meada";
import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useAnswer } from "../engine/useAnswer";
import { NumberInput } from "../ui/NumberInput";
import { t } from "./messages";
import { merge, move, split, words } from "./units";

interface Props {
  units: Unit[];
  at: number;
  readOnly: boolean;
  onChange: (units: Unit[], chosen: number, run?: string) => void;
}

export function UnitForm(props: Props): JSX.Element {
  const { units, at, readOnly, onChange } = props;
  const unit = units[at];
  const { accept = [], reject = [] } = unit;
  const edit = (change: Partial<Unit>, run?: string) =>
    onChange(units.with(at, { ...unit, ...change }), at, run);
  const { value: suggestions = [] } = useAnswer(
    readOnly ? null : (engine) => engine.stories.suggest(unit),
    [unit],
  );
  const labelInput = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!unit.label) labelInput.current?.focus();
  }, [at, units.length]);

  return (
    <fieldset class="card stack unit-form" disabled={readOnly} aria-label={t.unit(at + 1)}>
      <h2>{t.unit(at + 1)}</h2>
      <label class="field">
        <span>{t.label}</span>
        <input
          ref={labelInput}
          data-testid="unit-label"
          autocomplete="off"
          lang="pt-BR"
          value={unit.label}
          onInput={(event) => edit({ label: event.currentTarget.value }, `label ${at}`)}
        />
      </label>
      <Variants list="accept" variants={accept} onChange={(accept) => edit({ accept })} />
      {suggestions.length > 0 && (
        <div class="row chips" role="group" aria-label={t.suggestions}>
          <span class="muted small">{t.suggestions}</span>
          {suggestions.map((variant) => (
            <button
              key={variant}
              class="quiet"
              onClick={() => edit({ accept: [...new Set([...accept, variant])] })}
            >
              + {variant}
            </button>
          ))}
        </div>
      )}
      <Variants list="reject" variants={reject} onChange={(reject) => edit({ reject })} />
      <Worth unit={unit} onChange={edit} />
      {!readOnly && <Arrange {...props} />}
    </fieldset>
  );
}

interface VariantsProps {
  list: "accept" | "reject";
  variants: string[];
  onChange: (variants: string[]) => void;
}

function Variants({ list, variants, onChange }: VariantsProps): JSX.Element {
  function add(input: HTMLInputElement): void {
    const typed = input.value.split(";").map((variant) => variant.trim());
    input.value = "";
    if (typed.some(Boolean)) onChange([...new Set([...variants, ...typed.filter(Boolean)])]);
  }

  return (
    <div class="field">
      <span>{t[list]}</span>
      <div class="row chips" lang="pt-BR">
        {variants.map((variant) => (
          <button
            key={variant}
            class={list}
            aria-label={t.removeVariant(variant)}
            onClick={() => onChange(variants.filter((other) => other !== variant))}
          >
            {variant} ×
          </button>
        ))}
        <input
          data-testid={`unit-${list}`}
          autocomplete="off"
          aria-label={t[list]}
          placeholder={t.variantHint}
          onKeyDown={(event) => event.key === "Enter" && add(event.currentTarget)}
          onBlur={(event) => add(event.currentTarget)}
        />
      </div>
    </div>
  );
}

function Worth({
  unit,
  onChange,
}: {
  unit: Unit;
  onChange: (change: Partial<Unit>) => void;
}): JSX.Element {
  return (
    <div class="row fields">
      <label class="field points">
        <span>{t.points}</span>
        <NumberInput
          testId="unit-points"
          min={0}
          max={100}
          value={unit.points ?? 1}
          onInput={(points) => points && onChange({ points })}
        />
      </label>
      <label class="field">
        <span>{t.kind}</span>
        <select
          data-testid="unit-kind"
          value={unit.kind ?? ""}
          onChange={(event) =>
            onChange({ kind: (event.currentTarget.value as Importance) || undefined })
          }
        >
          <option value="">{t.kinds.none}</option>
          <option value="main">{t.kinds.main}</option>
          <option value="detail">{t.kinds.detail}</option>
        </select>
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={unit.literal ?? false}
          onChange={(event) => onChange({ literal: event.currentTarget.checked })}
        />
        {t.literal}
      </label>
    </div>
  );
}

function Arrange({ units, at, onChange }: Props): JSX.Element {
  const last = at === units.length - 1;
  const parts = words(units[at]);
  return (
    <>
      {parts.length > 1 && (
        <div class="field">
          <span>{t.split}</span>
          <div class="row chips cuts" lang="pt-BR">
            {parts.map((word, index) => (
              <Fragment key={index}>
                {index > 0 && (
                  <button
                    class="quiet"
                    aria-label={t.splitBefore(word)}
                    onClick={() => onChange(split(units, at, index), at)}
                  >
                    ✂
                  </button>
                )}
                <span>{word}</span>
              </Fragment>
            ))}
          </div>
        </div>
      )}
      <div class="row">
        <button disabled={at === 0} onClick={() => onChange(move(units, at, at - 1), at - 1)}>
          {t.moveUp}
        </button>
        <button disabled={last} onClick={() => onChange(move(units, at, at + 1), at + 1)}>
          {t.moveDown}
        </button>
        <button disabled={last} onClick={() => onChange(merge(units, at), at)}>
          {t.merge}
        </button>
        <button
          class="danger"
          disabled={units.length === 1}
          onClick={() => onChange(units.toSpliced(at, 1), at)}
        >
          {t.removeUnit}
        </button>
      </div>
    </>
  );
}
