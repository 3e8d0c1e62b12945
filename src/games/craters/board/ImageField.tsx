import type { JSX } from "preact";
import type { OptionFieldProps } from "../../../sdk/board/contract.ts";
import { PictureField } from "../../../sdk/board/side-view/controls/PictureField.tsx";
import { IMAGE } from "../rules/figures.ts";
import type { CratersTypes } from "../rules/types.ts";

export default function ImageField(field: OptionFieldProps<CratersTypes>): JSX.Element {
  return <PictureField {...field} limits={{ ...IMAGE, enlarges: true }} />;
}
