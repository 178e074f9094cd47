import type { Entry } from "@pkg/meada";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../engine/client";
import { describe } from "../i18n/errors";
import { Notice } from "../ui/Notice";
import type { Moment } from "../work/store";
import { t } from "./messages";
import { load, retelling } from "./patient";

/** A longer list is work for the cohort view. */
const LISTED = 500;

/** Opens a file into one retelling. `prompt` says what went wrong, or asks which text is meant. */
export function useOpenFile(moment: Moment): { open: (file: File) => void; prompt: JSX.Element } {
  const [fault, setFault] = useState("");
  const [entries, setEntries] = useState<Entry[]>([]);
  const [chosen, setChosen] = useState(0);

  function take(texts: Partial<Record<Moment, Entry>>): void {
    const replaces = Object.keys(texts).some((key) => retelling(key as Moment).text.trim());
    if (!replaces || confirm(t.confirmReplace)) load(texts);
    setEntries([]);
  }

  async function open(file: File): Promise<void> {
    setFault("");
    setChosen(0);
    setEntries([]);
    const read = await ask((engine) => engine.cohort.read(file));
    if (read.kind !== "texts") throw { code: `is_${read.kind}` };
    const { entries } = read;
    const [immediate, delayed] = ["immediate", "delayed"].map((moment) =>
      entries.find((entry) => entry.moment === moment),
    );
    const pair = entries.length === 2 && immediate && immediate.person === delayed?.person;
    if (pair) take({ immediate, delayed });
    else if (entries.length === 1) take({ [moment]: entries[0] });
    else setEntries(entries);
  }

  const prompt = (
    <>
      {fault && <Notice tone="bad">{fault}</Notice>}
      {entries.length > 0 && (
        <Notice>
          <label class="field">
            <span>{t.chooseEntry(entries.length)}</span>
            <select onChange={(event) => setChosen(Number(event.currentTarget.value))}>
              {entries.slice(0, LISTED).map((entry, at) => (
                <option key={at} value={at}>
                  {name(entry)}
                </option>
              ))}
            </select>
          </label>
          <button onClick={() => take({ [moment]: entries[chosen] })}>{t.choose}</button>
          <span class="small">{t.manyEntries}</span>
        </Notice>
      )}
    </>
  );
  return {
    open: (file) => open(file).catch((error) => setFault(`${file.name}: ${describe(error)}`)),
    prompt,
  };
}

function name({ person, section, moment, text }: Entry): string {
  const parts = [person, section, moment && t.moments[moment], `${text.slice(0, 40)}…`];
  return parts.filter(Boolean).join(" · ");
}
