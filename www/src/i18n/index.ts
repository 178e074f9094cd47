import { effect } from "@preact/signals";
import { tabSignal } from "../work/tab";

export type Locale = "pt-BR" | "en";

export const locale = tabSignal<Locale>("locale", "pt-BR");

effect(() => {
  document.documentElement.lang = locale.value;
});

export function switchLocale(): void {
  locale.value = locale.value === "en" ? "pt-BR" : "en";
}

/** One feature's messages. A component that reads one is redrawn when the language changes. */
export function messages<T extends object>(pt: T, en: NoInfer<T>): T {
  return new Proxy(pt, { get: (_, key) => Reflect.get(locale.value === "en" ? en : pt, key) });
}

const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, style: "decimal" | "percent", digits: number): string {
  const key = [locale.value, style, digits].join();
  if (!formats.has(key)) {
    formats.set(key, new Intl.NumberFormat(locale.value, { style, maximumFractionDigits: digits }));
  }
  return formats.get(key)!.format(value);
}

/** With at most `digits` decimals: 12,5 or 12.5. */
export function number(value: number, digits = 2): string {
  return format(value, "decimal", digits);
}

/** 0.3 becomes 30%. */
export function percent(fraction: number, digits = 0): string {
  return format(fraction, "percent", digits);
}
