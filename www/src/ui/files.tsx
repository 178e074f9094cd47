import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

/** Hands the user a file. */
export function download(name: string, content: string | Uint8Array, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface Props {
  onFiles: (files: File[]) => void;
  accept?: string;
  multiple?: boolean;
  folder?: boolean;
  class?: string;
  testId?: string;
  children: ComponentChildren;
}

export function FileButton(props: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class={props.class} onClick={() => input.current?.click()}>
        {props.children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={props.accept}
        multiple={props.multiple}
        data-testid={props.testId}
        {...{ webkitdirectory: props.folder }}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // So that choosing the same file again is a change too.
          currentTarget.value = "";
          if (files.length) props.onFiles(files);
        }}
      />
    </>
  );
}
