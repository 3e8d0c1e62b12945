// The set-up form's field: a shipped economy, or the host's own text.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readEconomy } from "../../../../games/village/economy/read.ts";
import { SHIPPED, textOf } from "../../../../games/village/economy/shipped.ts";
import { recall, remember } from "../../../stored.ts";
import { Choice } from "../../../ui/fields.tsx";
import type { OptionFieldProps } from "../../board.ts";
import { Editor, Verdict } from "./Editor.tsx";
import "./editor.css";

const OWN = "own";
const DRAFT = "village:economy";

export default function EconomyField({
  label,
  value,
  onChange,
  say,
}: OptionFieldProps): JSX.Element {
  const option = String(value);
  const text = textOf(option);
  const names = Object.keys(SHIPPED);
  const reading = useMemo(() => readEconomy(text), [text]);
  const [open, setOpen] = useState(false);

  // The host's text is kept on the device, so that neither another choice nor a reload loses it.
  const edit = (edited: string): void => {
    remember(DRAFT, edited);
    onChange(edited);
  };
  const choose = (name: string): void => {
    onChange(name === OWN ? (recall<string>(DRAFT) ?? text) : name);
    setOpen(name === OWN);
  };

  return (
    <>
      <Choice
        label={label}
        value={names.includes(option) ? option : OWN}
        onChange={choose}
        items={[...names, OWN].map((name) => ({
          value: name,
          label: say(`option.economy.${name}`),
        }))}
      />
      {!open && <Verdict reading={reading} say={say} />}
      <button type="button" onClick={() => setOpen(true)}>
        {say("editor.edit")}
      </button>
      {open && (
        <Editor
          text={text}
          reading={reading}
          say={say}
          onChange={edit}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
