import type { Table } from "@pkg/meada";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask, type Engine } from "../engine/client";
import { messages } from "../i18n";
import { download } from "../ui/files";
import { ErrorNotice } from "../ui/Notice";
import { dated } from "./saving";

const FILES = {
  xlsx: ["xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"],
  csv_excel: ["csv", "text/csv"],
  csv: ["csv", "text/csv"],
  json: ["json", "application/json"],
} as const;

type Format = keyof typeof FILES;

const t = messages(
  {
    export: "Exportar",
    exporting: "Exportando…",
    format: "Formato da exportação",
    formats: {
      xlsx: "Excel (.xlsx)",
      csv_excel: "CSV para o Excel brasileiro",
      csv: "CSV para R, SPSS e REDCap",
      json: "JSON",
    },
  },
  {
    export: "Export",
    exporting: "Exporting…",
    format: "Export format",
    formats: {
      xlsx: "Excel (.xlsx)",
      csv_excel: "CSV for Brazilian Excel",
      csv: "CSV for R, SPSS and REDCap",
      json: "JSON",
    },
  },
);

interface Props {
  /** The file's name, without a date or an extension. */
  name: string;
  /** `null` while there is nothing to export. */
  table: ((engine: Engine) => Promise<Table>) | null;
}

export function ExportTable({ name, table }: Props): JSX.Element {
  const [format, setFormat] = useState<Format>("xlsx");
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();

  async function save(): Promise<void> {
    if (!table || busy) return;
    const [extension, type] = FILES[format];
    setBusy(true);
    setError(null);
    await ask(async (engine) => engine.cohort.write(await table(engine), format)).then(
      (bytes) => download(`${dated(name)}.${extension}`, bytes, type),
      setError,
    );
    setBusy(false);
  }

  return (
    <div class="row">
      <select
        aria-label={t.format}
        data-testid="export-format"
        value={format}
        onChange={(event) => setFormat(event.currentTarget.value as Format)}
      >
        {Object.entries(t.formats).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <button data-testid="export" disabled={!table} aria-live="polite" onClick={save}>
        {busy ? t.exporting : t.export}
      </button>
      <ErrorNotice error={error} />
    </div>
  );
}
