// This field of the set-up form chooses a shipped economy or one of the host's own.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { OptionFieldProps } from "../../../../sdk/board/contract.ts";
import { unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Choice, Select } from "../../../../sdk/board/ui/fields.tsx";
import { readEconomy } from "../../rules/economy/read.ts";
import { SHIPPED, textOf } from "../../rules/economy/shipped.ts";
import type { VillageTypes } from "../../rules/types.ts";
import { EconomyStatus, Editor } from "./Editor.tsx";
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
    : own.find((createdAt) => economies.text(createdAt) === text);

  // Editing a shipped economy creates a new one for the host, and leaves the host's other economies
  // unchanged.
  const edit = (edited: string): void => {
    economies.save(current ?? Date.now(), edited);
    onChange(edited);
  };
  const newest = (): string => economies.text(economies.list()[0] ?? 0) ?? text;
  const choose = (name: string): void => {
    onChange(name === OWN ? newest() : name);
    setOpen(name === OWN);
  };
  const remove = (createdAt: number): void => {
    economies.save(createdAt, null);
    onChange(newest());
  };

  return (
    <>
      <div class="economy-choice">
        <Choice
          label={label}
          value={names.includes(option) ? option : OWN}
          onChange={choose}
          items={[...names, OWN].map((name) => ({
            value: name,
            label: unchecked(say)(`option.economy.${name}`),
          }))}
        />
      </div>
      {current !== undefined && own.length > 1 && (
        <div class="row bottom">
          <Select
            label={say("editor.which")}
            value={current}
            onChange={(selected) => onChange(economies.text(selected) ?? text)}
            items={own.map((createdAt) => ({
              value: createdAt,
              label: new Date(createdAt).toLocaleString(),
            }))}
          />
          <button
            type="button"
            onClick={() => confirm(say("editor.delete.sure")) && remove(current)}
          >
            {say("editor.delete")}
          </button>
        </div>
      )}
      {!open && <EconomyStatus reading={reading} say={say} />}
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
