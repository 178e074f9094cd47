import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "./messages";

const FIRST = 8;
const MORE = 100;

/** A list that may run to thousands, shown a part at a time. */
export function Some<T>({
  items,
  children,
}: {
  items: T[];
  children: (item: T) => ComponentChildren;
}): JSX.Element {
  const [count, setCount] = useState(FIRST);
  return (
    <>
      <ul class="some">
        {items.slice(0, count).map((item, at) => (
          <li key={at}>{children(item)}</li>
        ))}
      </ul>
      {items.length > count && (
        <button onClick={() => setCount(count + MORE)}>{t.more(items.length - count)}</button>
      )}
    </>
  );
}
