import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FileButton } from "../ui/files";
import { tabSignal } from "../work/tab";
import { kind } from "./choice";
import { importFiles, receipt } from "./importing";
import { t } from "./messages";
import { chosen, dropped, pasted, PASTES, type Paste } from "./sources";

const draft = tabSignal("pasted", "");

/** The ways in. While it is shown, files may be dropped anywhere on the page. */
export function Intake({ roomy }: { roomy: boolean }): JSX.Element {
  const hovering = useDrop();
  const [pasting, setPasting] = useState(draft.peek() !== "");
  const take = (files: File[]) => importFiles(chosen(files));
  return (
    <section
      class={`intake stack ${roomy ? "roomy" : ""} ${hovering ? "hovering" : ""}`}
      aria-label={t.add}
    >
      <div class="row">
        <p>{t.drop[kind.value]}</p>
        <div class="row">
          <FileButton
            multiple
            class={roomy ? "primary" : undefined}
            testId="cohort-files"
            onFiles={take}
          >
            {t.chooseFiles}
          </FileButton>
          <FileButton folder testId="cohort-folder" onFiles={take}>
            {t.chooseFolder}
          </FileButton>
          <button aria-expanded={pasting} onClick={() => setPasting(!pasting)}>
            {t.paste}
          </button>
        </div>
      </div>
      {roomy && <p class="muted small">{t.formats[kind.value]}</p>}
      <PasteBox hidden={!pasting} />
    </section>
  );
}

/** Whether files are being dragged over the page. */
function useDrop(): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const listen = ({ dataTransfer }: DragEvent) => {
        if (!dataTransfer?.types.includes("Files")) return;
        setHovering(type === "dragover");
        if (type === "drop") void importFiles(dropped(dataTransfer));
      };
      addEventListener(type, listen, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return hovering;
}

function PasteBox({ hidden }: { hidden: boolean }): JSX.Element {
  const text = draft.value;
  const [as, setAs] = useState<Paste>("one");

  async function add(): Promise<void> {
    await importFiles(pasted(text, as));
    // A text that did not come in stays, to be put right.
    const taken = receipt.value && receipt.value !== "cancelled" && receipt.value.added > 0;
    if (taken && draft.value === text) draft.value = "";
  }

  return (
    <div class="stack" hidden={hidden}>
      <textarea
        rows={6}
        lang="pt-BR"
        aria-label={t.pasted}
        data-testid="cohort-paste"
        spellcheck={false}
        translate={false}
        autocomplete="off"
        data-gramm="false"
        value={text}
        onInput={(event) => (draft.value = event.currentTarget.value)}
        onPaste={({ clipboardData }) => {
          // A spreadsheet copies its cells as a table too.
          if (clipboardData?.getData("text/html").includes("<table")) setAs("cells");
        }}
      />
      <div class="row spread">
        <div class="row pastes" role="radiogroup" aria-label={t.pasted}>
          {PASTES.map((paste) => (
            <label key={paste} class="check">
              <input
                type="radio"
                name="paste"
                checked={paste === as}
                onChange={() => setAs(paste)}
              />
              {t.pastes[paste]}
            </label>
          ))}
        </div>
        <button class="primary" disabled={!text.trim()} onClick={add}>
          {t.add}
        </button>
      </div>
    </div>
  );
}
