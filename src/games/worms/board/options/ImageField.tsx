import type { JSX } from "preact";
import type { OptionFieldProps } from "../../../../sdk/board/contract.ts";
import { PictureField } from "../../../../sdk/board/side-view/controls/PictureField.tsx";
import { Stepper } from "../../../../sdk/board/ui/Stepper.tsx";
import { IMAGE } from "../../rules/figures.ts";
import type { Options } from "../../rules/schemas.ts";
import type { WormsTypes } from "../../rules/types.ts";

const DEFAULT_HEIGHT = 13;

export default function ImageField(field: OptionFieldProps<WormsTypes>): JSX.Element {
  const image = field.value as Options["image"];
  const height = image?.height ?? DEFAULT_HEIGHT;
  return (
    <PictureField {...field} limits={IMAGE} more={{ height }}>
      <Stepper
        label={field.say("setup.image.height")}
        value={height}
        min={IMAGE.lowest}
        max={IMAGE.highest}
        onChange={(chosen) => field.onChange({ ...image, height: chosen })}
      />
    </PictureField>
  );
}
