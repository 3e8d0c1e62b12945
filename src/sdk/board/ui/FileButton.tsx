import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useTask } from "./hooks.ts";

interface Props {
  label: string;
  accept?: string;
  onFile(file: File): Promise<void>;
}

/** This button asks for a file. The same file can be chosen again. */
export function FileButton({ label, accept, onFile }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [run, busy] = useTask();
  return (
    <>
      <button type="button" aria-busy={busy} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) run(() => onFile(file));
          currentTarget.value = "";
        }}
      />
    </>
  );
}
