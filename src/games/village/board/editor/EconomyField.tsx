// The set-up form's field: a shipped economy, or the host's own text.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { OptionFieldProps } from "../../../../sdk/board/contract.ts";
import { unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Choice, Select } from "../../../../sdk/board/ui/fields.tsx";
import { readEconomy } from "../../rules/economy/read.ts";
import { SHIPPED, textOf } from "../../rules/economy/shipped.ts";
import type { VillageTypes } from "../../rules/types.ts";
import { Editor, Verdict } from "./Editor.tsx";
import { useOwnEconomies } from "./economies.ts";
import "./editor.css";

const OWN = "own";

export default function EconomyField({
  label,
  value,
  onChange,
  say,
}: OptionFieldProps<VillageTypes>): JSX.Element {
  const option = String(value);
  const text = textOf(option);
  const names = Object.keys(SHIPPED);
  const reading = useMemo(() => readEconomy(text), [text]);
  const [open, setOpen] = useState(false);

  const economies = useOwnEconomies();
  const own = economies.list();
  const current = names.includes(option)
    ? undefined
    : own.find((begun) => economies.text(begun) === text);

  // Changing a shipped economy begins a new one of the host's own, and leaves the others alone.
  const edit = (edited: string): void => {
    economies.save(current ?? Date.now(), edited);
    onChange(edited);
  };
  const newest = (): string => economies.text(economies.list()[0] ?? 0) ?? text;
  const choose = (name: string): void => {
    onChange(name === OWN ? newest() : name);
    setOpen(name === OWN);
  };
  const remove = (begun: number): void => {
    economies.save(begun, null);
    onChange(newest());
  };

  return (
    <>
      <Choice
        label={label}
        value={names.includes(option) ? option : OWN}
        onChange={choose}
        items={[...names, OWN].map((name) => ({
          value: name,
          label: unchecked(say)(`option.economy.${name}`),
        }))}
      />
      {current !== undefined && own.length > 1 && (
        <div class="row bottom">
          <Select
            label={say("editor.which")}
            value={current}
            onChange={(chosen) => onChange(economies.text(chosen) ?? text)}
            items={own.map((begun) => ({ value: begun, label: new Date(begun).toLocaleString() }))}
          />
          <button
            type="button"
            onClick={() => confirm(say("editor.delete.sure")) && remove(current)}
          >
            {say("editor.delete")}
          </button>
        </div>
      )}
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
