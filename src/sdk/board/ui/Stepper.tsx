import type { JSX } from "preact";
import type { FieldProps } from "./fields.tsx";
import { IconButton } from "./Icon.tsx";
import "../styles/stepper.css";

type Props = FieldProps<number> & { min: number; max: number; step?: number };

/**
 * A stepper holds a number that can be typed or changed with two buttons. The number never leaves
 * its range.
 */
export function Stepper({ label, value, onChange, min, max, step = 1 }: Props): JSX.Element {
  const within = (wanted: number): number => Math.min(max, Math.max(min, Math.round(wanted)));
  return (
    <div class="stepper row">
      <span class="grow">{label}</span>
      <IconButton
        icon="minus"
        label={`${label} −`}
        onClick={() => onChange(within(value - step))}
      />
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={min}
        max={max}
        value={value}
        onChange={({ currentTarget }) => {
          currentTarget.value = String(within(Number(currentTarget.value)));
          onChange(Number(currentTarget.value));
        }}
      />
      <IconButton icon="plus" label={`${label} +`} onClick={() => onChange(within(value + step))} />
    </div>
  );
}
