import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  value: number | null;
  /** Called on each keystroke, with `null` while the box is empty or out of range. */
  onInput: (value: number | null) => void;
  min: number;
  max: number;
  testId?: string;
}

export function NumberInput({ value, onInput, min, max, testId }: Props): JSX.Element {
  // Kept apart from `value`, which would wipe a half-typed number.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="number"
      data-testid={testId}
      autocomplete="off"
      min={min}
      max={max}
      step="any"
      value={typed ?? value ?? ""}
      onInput={({ currentTarget: input }) => {
        setTyped(input.value);
        onInput(input.value && input.validity.valid ? input.valueAsNumber : null);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
