import type { Abstract } from "@pkg/meada";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { HighlightedText } from "../ui/HighlightedText";
import { corrections, join, split, wordAt } from "./corrections";
import { correct, edit, write } from "./draft";
import { caret, jump, jumpTo, opened, pickedEntity } from "./focus";
import { t } from "./messages";
import { entityAt, marks, type Passage } from "./passage";
import { sentenceAt } from "./reading";

interface Props {
  shown: Abstract;
  passage?: Passage;
}

export function Editor(props: Props & { onFile: (file: File) => void }): JSX.Element {
  const { shown, passage, onFile } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const sentence = passage && sentenceAt(passage.reading, caret.value);
  const picked = passage && pickedEntity(passage);
  const drawn = useMemo(
    () => (passage ? marks(passage, sentence, picked) : []),
    [passage, sentence, picked],
  );
  useLayoutEffect(() => followJump(box.current!), [jump.value]);
  useEffect(() => followHandles(box.current!), []);
  return (
    <section class="coherence-text stack" aria-label={t.text}>
      <HighlightedText
        testId="abstract"
        inputRef={box}
        label={t.text}
        placeholder={t.placeholder}
        value={shown.text}
        onInput={(text) => {
          write(text);
          caret.value = box.current!.selectionStart;
        }}
        marks={drawn}
        markedText={passage?.reading.text ?? ""}
        onCaret={(offset) => (caret.value = offset ?? caret.value)}
        onFile={onFile}
      />
      {shown.text && <Tools shown={shown} passage={passage} />}
      <Corrections shown={shown} />
      <div class="row spread fields">
        <label class="field">
          <span>{t.author}</span>
          <input
            value={shown.person}
            autocomplete="off"
            onInput={(event) => edit({ person: event.currentTarget.value })}
          />
        </label>
        <label class="check small">
          <input
            type="checkbox"
            checked={shown.options.one_sentence_per_line}
            onChange={(event) => correct({ one_sentence_per_line: event.currentTarget.checked })}
          />
          {t.perLine}
        </label>
      </div>
    </section>
  );
}

/** On a touch screen the caret also moves with neither a click nor a key. */
function followHandles(box: HTMLTextAreaElement): () => void {
  const follow = () => {
    if (document.activeElement === box) caret.value = box.selectionStart;
  };
  document.addEventListener("selectionchange", follow);
  return () => document.removeEventListener("selectionchange", follow);
}

/** Scrolls the box, and not the page, to the current sentence. */
function followJump(box: HTMLTextAreaElement): void {
  const at = caret.peek();
  if (at === null) return;
  box.setSelectionRange(at, at);
  if (jump.peek().focus) box.focus();
  const frame = box.closest(".highlighted")!;
  const top = frame.querySelector<HTMLElement>("mark.current")?.offsetTop;
  if (top === undefined) return;
  const hidden = top < frame.scrollTop || top > frame.scrollTop + frame.clientHeight * 0.8;
  if (hidden) frame.scrollTop = top - frame.clientHeight / 4;
}

/** The corrections that can be made where the caret is. */
function Tools({ shown: { text, options }, passage }: Props): JSX.Element {
  const next = caret.value === null ? undefined : wordAt(text, caret.value);
  const sentence = passage && sentenceAt(passage.reading, next?.start ?? caret.value);
  const start = passage?.reading.analysis.sentences[sentence ?? -1]?.span.start ?? 0;
  const entity = passage && entityAt(passage, caret.value);
  const cuttable = !options.one_sentence_per_line;

  /** The button that was pressed may go, so focus returns to the text. */
  function cut(how: typeof split, at: number): void {
    correct(how(options, at));
    jumpTo(at, { focus: true });
  }

  const tools = [
    cuttable && next && next.start > start && (
      <button onClick={() => cut(split, next.start)}>{t.split(next.word)}</button>
    ),
    cuttable && !!sentence && (
      <button onClick={() => cut(join, start)}>{t.join(sentence + 1)}</button>
    ),
    entity && (
      <button onClick={() => (opened.value = entity.chain.lemma)}>{t.entity(entity.name)}…</button>
    ),
  ];
  return (
    <div class="row small coherence-tools" role="group" aria-label={t.tools}>
      {tools.some(Boolean) ? tools : <p class="muted">{t.toolsHint}</p>}
    </div>
  );
}

function Corrections({ shown }: Props): JSX.Element | null {
  const made = corrections(shown.text, shown.options);
  if (!made.length) return null;
  return (
    <section class="small" data-testid="corrections">
      <h2>{t.corrections}</h2>
      <ul class="plain">
        {made.map(({ description, undo }, at) => (
          <li key={at} class="row spread">
            {description}
            <button
              class="quiet"
              aria-label={`${t.undo}: ${description}`}
              onClick={() => correct(undo)}
            >
              {t.undo}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
