import "./work.css";

import type { JSX } from "preact";
import { FileButton } from "../ui/files";
import { Notice } from "../ui/Notice";
import { unsaved } from "../work/store";
import { busy, fault, openWork, saveWork, t } from "./saving";

export function WorkMenu(): JSX.Element {
  return (
    <div class="row work-menu" aria-busy={busy.value}>
      <span title={t.openHint}>
        <FileButton class="quiet" testId="work-file" onFiles={([file]) => openWork(file)}>
          {t.open}
        </FileButton>
      </span>
      <button data-testid="save-work" title={t.saveHint} onClick={() => busy.value || saveWork()}>
        {t.save}
        {unsaved.value && <span class="unsaved" role="img" aria-label={`(${t.unsaved})`} />}
      </button>
      {fault.value && (
        <Notice tone="bad">
          <span>{fault.value}</span>
          <button onClick={() => (fault.value = "")}>{t.close}</button>
        </Notice>
      )}
    </div>
  );
}
