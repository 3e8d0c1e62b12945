import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "./FileButton.tsx";
import type { FieldProps } from "./fields.tsx";

export interface FileOptionProps extends FieldProps<unknown> {
  /** The game's text has these keys. */
  say(key: "setup.choose" | "setup.remove"): string;
}

interface Props extends FileOptionProps {
  note: string;
  accept: string;
  /** Returns the option's value, or a sentence that says why the file cannot be used. */
  read(file: File): Promise<object | string>;
  /** The children show while a file is chosen. */
  children?: ComponentChildren;
}

/** This field reads an option from a file. A bad file leaves the earlier choice unchanged. */
export function FileOption(props: Props): JSX.Element {
  const { label, note, accept, value, onChange, say, children } = props;
  const [name, setName] = useState("");
  const [fault, setFault] = useState("");
  const take = async (file: File): Promise<void> => {
    const read = await props.read(file);
    setFault(typeof read === "string" ? read : "");
    if (typeof read === "string") return;
    setName(file.name);
    onChange(read);
  };
  return (
    <section class="stack" aria-label={label}>
      <div>
        <b>{label}</b>
        <p class="quiet">{note}</p>
      </div>
      <div class="row wrap">
        <FileButton label={say("setup.choose")} accept={accept} onFile={take} />
        {value !== undefined && (
          <>
            <button type="button" onClick={() => onChange(undefined)}>
              {say("setup.remove")}
            </button>
            <bdi>{name}</bdi>
          </>
        )}
      </div>
      {fault && (
        <p class="notice" role="alert">
          {fault}
        </p>
      )}
      {value !== undefined && children}
    </section>
  );
}
