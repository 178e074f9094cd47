import type { Mention } from "@pkg/meada";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { merge, separate } from "./corrections";
import { correct, draft } from "./draft";
import { opened } from "./focus";
import { t } from "./messages";
import type { Entity, Passage } from "./passage";
import { quote } from "./reading";

const SENTENCES_LISTED = 12;
const alphabet = new Intl.Collator("pt-BR");

/** The words that were taken for one entity, to separate one of them or to add another. */
export function EntityPanel({
  passage,
  entity,
}: {
  passage: Passage;
  entity: Entity;
}): JSX.Element {
  const { chain, name } = entity;
  const [chosen, setChosen] = useState("");
  const panel = useRef<HTMLDivElement>(null);
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    opener.current = document.activeElement;
    panel.current?.focus();
  }, [opened.value]);

  const others = passage.entities.filter((other) => other !== entity);
  const other = others.find((other) => other.chain.lemma === chosen);

  function close(): void {
    opened.value = null;
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  /** The button that was pressed is about to go, and focus must not go with it. */
  function apply(change: Parameters<typeof correct>[0]): void {
    correct(change);
    panel.current?.focus();
  }

  return (
    <div
      ref={panel}
      class="entity-panel"
      role="group"
      tabIndex={-1}
      aria-label={t.entity(name)}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <div class="row spread">
        <h3>{t.entity(name)}</h3>
        <button class="quiet" onClick={close}>
          {t.close}
        </button>
      </div>
      <ul class="plain">
        {byWord(chain.mentions).map((mentions) => {
          const [first] = mentions;
          const word = quote(passage.reading, first.span);
          return (
            <li key={first.link + first.lemma} class="row spread">
              <span>
                <q lang="pt-BR">{word}</q>{" "}
                <span class="small muted">
                  {t.links[first.link]}; {places(mentions)}
                </span>
              </span>
              {first.link !== "lemma" && (
                <button
                  aria-label={`${t.separate} “${word}”`}
                  onClick={() => apply(separate(draft().options, first))}
                >
                  {t.separate}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <div class="row fields">
        <label class="field">
          <span>{t.sameAs}</span>
          <select
            value={other ? chosen : ""}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            <option value="">{t.choose}</option>
            {others
              .sort((a, b) => alphabet.compare(a.name, b.name))
              .map(({ chain, name }) => (
                <option key={chain.lemma} value={chain.lemma}>
                  {name}
                </option>
              ))}
          </select>
        </label>
        <button
          disabled={!other}
          onClick={() => apply(merge(draft().options, chain.lemma, chosen))}
        >
          {t.merge}
        </button>
      </div>
    </div>
  );
}

function byWord(mentions: Mention[]): Mention[][] {
  const groups = new Map<string, Mention[]>();
  for (const mention of mentions) {
    const key = `${mention.link} ${mention.lemma}`;
    if (!groups.get(key)?.push(mention)) groups.set(key, [mention]);
  }
  return [...groups.values()];
}

function places(mentions: Mention[]): string {
  const all = [...new Set(mentions.map(({ sentence }) => sentence + 1))];
  const listed = all.slice(0, SENTENCES_LISTED).join(", ");
  return t.inSentences(all.length, all.length > SENTENCES_LISTED ? `${listed}…` : listed);
}
