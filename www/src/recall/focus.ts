import { signal } from "@preact/signals";

/** The units picked out both in the transcripts and in the checklist. */
export const activeUnits = signal<string[]>([]);

export function activate(units: string[]): void {
  if (units.join("\n") !== activeUnits.value.join("\n")) activeUnits.value = units;
}

/** Handlers that pick out a unit's evidence while an element is pointed at or has focus. */
export function pointsAt(unit: string): Record<string, () => void> {
  const enter = () => activate([unit]);
  const leave = () => activate([]);
  return { onPointerEnter: enter, onFocusIn: enter, onPointerLeave: leave, onFocusOut: leave };
}
