import type { JSX } from "preact";
import { useId } from "preact/hooks";
import "../styles/fields.css";

export interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Check({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export interface Item<T> {
  value: T;
  label: string;
  note?: string;
  picture?: string;
}

/** Offers a few items side by side, as radio buttons. */
export function Choice<T>({
  label,
  value,
  onChange,
  items,
}: FieldProps<T> & { items: Item<T>[] }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {items.map((item) => (
        <label key={item.label}>
          <input
            type="radio"
            name={name}
            checked={item.value === value}
            onChange={() => onChange(item.value)}
          />
          <span>
            {item.picture && <img src={item.picture} alt="" />}
            {item.label}
            {item.note && <small>{item.note}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** Offers many items in a drop-down list. With `bare`, only screen readers get the label. */
export function Select<T>(
  props: FieldProps<T> & { items: Item<T>[]; bare?: boolean },
): JSX.Element {
  const { label, value, onChange, items, bare } = props;
  return (
    <label class="field">
      <span class={bare ? "visually-hidden" : undefined}>{label}</span>
      <select
        onChange={({ currentTarget }) =>
          onChange((items[currentTarget.selectedIndex] as Item<T>).value)
        }
      >
        {items.map((item) => (
          <option key={item.label} selected={item.value === value}>
            {item.label}
          </option>
        ))}
      </select>
    </label>
  );
}
