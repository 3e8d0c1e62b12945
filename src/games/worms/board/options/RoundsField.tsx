import type { JSX } from "preact";
import type { OptionFieldProps } from "../../../../sdk/board/contract.ts";
import { Stepper } from "../../../../sdk/board/ui/Stepper.tsx";
import { START } from "../../rules/figures.ts";
import type { WormsTypes } from "../../rules/types.ts";

/**
 * Until the user changes it, this field shows the round limit that goes with the chosen hit points.
 */
export default function RoundsField({
  label,
  value,
  options,
  onChange,
}: OptionFieldProps<WormsTypes>): JSX.Element {
  const usual = START[options.startHp === "classic" ? "classic" : "quick"].rounds;
  return (
    <Stepper
      label={label}
      value={Number(value ?? usual)}
      min={1}
      max={START.classic.rounds}
      onChange={onChange}
    />
  );
}
