import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { OptionFieldProps } from "../../../../sdk/board/contract.ts";
import { Stepper } from "../../../../sdk/board/ui/Stepper.tsx";
import { IMAGE } from "../../rules/figures.ts";
import type { Options } from "../../rules/schemas.ts";
import { levelOf } from "../../rules/terrain/collision.ts";
import type { WormsTypes } from "../../rules/types.ts";
import { THEMES } from "../art.ts";
import { paintGround } from "../drawing/landscape.ts";
import { FileOption } from "./FileOption.tsx";
import { maskOf } from "./mask.ts";

const MAX_BYTES = 2 * 1024 * 1024;
const DEFAULT_HEIGHT = 13;

export default function ImageField(field: OptionFieldProps<WormsTypes>): JSX.Element {
  const { say, onChange } = field;
  const image = field.value as Options["image"];
  const preview = useMemo(() => {
    if (!image) return undefined;
    const { columns, edges } = image;
    return paintGround(
      levelOf("custom", columns, DEFAULT_HEIGHT / edges.length, edges),
    ).toDataURL();
  }, [image?.edges]);

  const read = async (file: File): Promise<object | string> => {
    if (file.size > MAX_BYTES) return say("setup.image.large");
    const picture = await createImageBitmap(file).catch(() => null);
    if (!picture) return say("setup.image.broken");
    const mask = maskOf(picture);
    if (mask.edges.every(([start, end]) => start === 0 && end === mask.columns))
      return say("setup.image.opaque");
    return { ...mask, height: image?.height ?? DEFAULT_HEIGHT };
  };
  return (
    <FileOption {...field} note={say("setup.image.note")} accept="image/png" read={read}>
      <img
        src={preview}
        alt={say("setup.image.preview")}
        style={{
          width: "100%",
          maxHeight: "240px",
          objectFit: "contain",
          background: THEMES.custom.sky[1],
        }}
      />
      <Stepper
        label={say("setup.image.height")}
        value={image?.height ?? DEFAULT_HEIGHT}
        min={IMAGE.lowest}
        max={IMAGE.highest}
        onChange={(height) => onChange({ ...image, height })}
      />
    </FileOption>
  );
}
