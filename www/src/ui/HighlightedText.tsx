import "./highlighted.css";

import type { Span } from "@pkg/meada";
import type { ComponentChildren, JSX, Ref } from "preact";

/** A span to draw with a class. Marks may overlap. */
export interface Mark extends Span {
  class: string;
  /** For CSS to draw, as the `data-label` of the mark's first piece. */
  label?: string;
}

/** The text cut at every mark's edge, each piece with the classes of the marks over it. */
export function marked(text: string, marks: Mark[]): ComponentChildren[] {
  const edges = marks
    .filter((mark) => mark.start < mark.end)
    .flatMap((mark) => [mark.start, mark.end].map((at) => ({ at, mark })))
    .sort((a, b) => a.at - b.at);
  const open = new Set<Mark>();
  const pieces: ComponentChildren[] = [];
  let from = 0;
  for (const { at, mark } of edges) {
    if (at > from) {
      const piece = text.slice(from, at);
      const classes = new Set([...open].map((mark) => mark.class));
      const label = [...open].find((mark) => mark.start === from && mark.label)?.label;
      const drawn = { class: [...classes].join(" "), "data-label": label };
      pieces.push(open.size ? <mark {...drawn}>{piece}</mark> : piece);
      from = at;
    }
    if (!open.delete(mark)) open.add(mark);
  }
  return [...pieces, text.slice(from)];
}

/** How many characters an edit left alone at each end of a text. */
export function difference(before: string, after: string): { head: number; tail: number } {
  const shared = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shared && before[head] === after[head]) head++;
  while (head + tail < shared && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { head, tail };
}

/** Moves the marks of an earlier text to where their words are now, until new ones arrive. */
function follow(marks: Mark[], before: string, after: string): Mark[] {
  if (before === after) return marks;
  const { head, tail } = difference(before, after);
  const shift = after.length - before.length;
  return marks.flatMap((mark) => {
    if (mark.end <= head) return mark;
    if (mark.start < before.length - tail) return [];
    return { ...mark, start: mark.start + shift, end: mark.end + shift };
  });
}

interface Props {
  value: string;
  onInput: (value: string) => void;
  marks: Mark[];
  /** The text that the marks point into, which lags `value` while the engine works. */
  markedText: string;
  label: string;
  placeholder?: string;
  testId?: string;
  /** The caret's offset, or `null` once the box loses focus. */
  onCaret?: (offset: number | null) => void;
  onFile?: (file: File) => void;
  inputRef?: Ref<HTMLTextAreaElement>;
}

/**
 * A text box with marks. It is a plain, see-through textarea over a copy of its text, so undo,
 * dictation and screen readers work as usual. Marks must not change the text's metrics.
 */
export function HighlightedText(props: Props): JSX.Element {
  const { value, onCaret, onFile } = props;
  const tellCaret = (event: { currentTarget: HTMLTextAreaElement }) =>
    onCaret?.(event.currentTarget.selectionStart);
  return (
    <div class="highlighted" lang="pt-BR">
      <div class="highlighted-page">
        <div class="highlighted-copy" aria-hidden="true">
          {marked(value, follow(props.marks, props.markedText, value))}
          {"\n"}
        </div>
        <textarea
          ref={props.inputRef}
          value={value}
          aria-label={props.label}
          placeholder={props.placeholder}
          data-testid={props.testId}
          spellcheck={false}
          translate={false}
          autocomplete="off"
          autocapitalize="off"
          data-gramm="false"
          onInput={(event) => props.onInput(event.currentTarget.value)}
          onClick={tellCaret}
          onKeyUp={tellCaret}
          onBlur={() => onCaret?.(null)}
          onDrop={(event) => {
            const file = event.dataTransfer?.files[0];
            if (!file || !onFile) return;
            event.preventDefault();
            onFile(file);
          }}
        />
      </div>
    </div>
  );
}
