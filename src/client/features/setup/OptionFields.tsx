// Generates the form for a game's options from their JSON Schema.

import type { JSX } from "preact";
import { LIMITS } from "../../../engine/limits.ts";
import type { OptionFieldProps } from "../../../sdk/board/contract.ts";
import { unchecked } from "../../../sdk/board/text/catalogue.ts";
import { Check, Choice, Select } from "../../../sdk/board/ui/fields.tsx";
import { Stepper } from "../../../sdk/board/ui/Stepper.tsx";
import type { Fields } from "../../../sdk/game/json.ts";
import type { LoadedGame } from "../../base/api/site.ts";
import { listingOf } from "../../base/games/listings.ts";
import { Lazy } from "../../base/ui/Lazy.tsx";

interface Schema {
  type?: string;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  default?: unknown;
}

const SIDE_BY_SIDE = 3;

function SchemaField({
  name,
  schema,
  ...field
}: OptionFieldProps & { name: string; schema: Schema }): JSX.Element | null {
  const { say, label, value, onChange } = field;
  if (schema.enum) {
    const items = schema.enum.map((item) => ({
      value: item,
      label: unchecked(say)(`option.${name}.${item}`),
    }));
    const Field = items.length > SIDE_BY_SIDE ? Select : Choice;
    return <Field<unknown> label={label} value={value} onChange={onChange} items={items} />;
  }
  if (schema.type === "boolean")
    return <Check label={label} value={value === true} onChange={onChange} />;
  if (schema.type === "integer") {
    const { minimum = 0, maximum = Number.MAX_SAFE_INTEGER } = schema;
    return (
      <Stepper
        label={label}
        value={Number(value ?? minimum)}
        onChange={onChange}
        min={minimum}
        max={maximum}
      />
    );
  }
  if (schema.type !== "string" && schema.type !== "number") return null;
  const read = schema.type === "number" ? Number : String;
  return (
    <label class="field">
      {label}
      <input
        inputMode={schema.type === "number" ? "decimal" : "text"}
        value={String(value ?? "")}
        onChange={({ currentTarget }) => onChange(read(currentTarget.value))}
      />
    </label>
  );
}

interface Props {
  game: LoadedGame;
  options: Fields;
  onChange(options: Fields): void;
}

export function OptionFields({ game: { info, say }, options, onChange }: Props): JSX.Element {
  const { properties = {} } = info.options as { properties?: Record<string, Schema> };
  return (
    <>
      {Object.entries(properties).map(([name, schema]) => {
        const field: OptionFieldProps = {
          say: unchecked(say),
          options,
          maxBytes: LIMITS.bodyBytes,
          label: unchecked(say)(`option.${name}`),
          value: options[name] ?? schema.default,
          onChange: (value) => onChange({ ...options, [name]: value }),
        };
        const own = listingOf(info.id).optionFields?.[name];
        return own ? (
          <Lazy key={name} load={own} {...field} />
        ) : (
          <SchemaField key={name} name={name} schema={schema} {...field} />
        );
      })}
    </>
  );
}
