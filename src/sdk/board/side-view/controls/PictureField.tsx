import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Mask } from "../../../game/side-view/edges.ts";
import { FileOption, type FileOptionProps } from "../../ui/FileOption.tsx";
import { offscreen } from "../../viewport/offscreen.ts";
import { paintGround, shapeOf, type Terrain } from "../landscape/ground.ts";
import { type MaskLimits, maskOf } from "./mask.ts";

const MAX_BYTES = 2 * 1024 * 1024;
const PREVIEW = { width: 900, height: 480 };

type Key = `setup.image.${"note" | "preview" | "large" | "broken" | "opaque"}`;

interface Props extends FileOptionProps {
  say(key: Key | "setup.choose" | "setup.remove"): string;
  limits: MaskLimits;
  /** These further fields of the option go with each new picture. */
  more?: object;
  children?: ComponentChildren;
}

function previewOf({ columns, edges }: Mask): string {
  const cellSize = Math.min(PREVIEW.width / columns, PREVIEW.height / edges.length);
  const [width, height] = [Math.ceil(columns * cellSize), Math.ceil(edges.length * cellSize)];
  const terrain: Terrain = { theme: "custom", edges, cellSize, width, water: height };
  const [canvas, ctx] = offscreen(width, height);
  const area = { left: 0, top: 0, right: width, bottom: height };
  if (ctx) paintGround(ctx, terrain, shapeOf(terrain), area);
  return canvas.toDataURL();
}

/** This field of the set-up form makes a landscape from a PNG, and shows it. */
export function PictureField({ limits, more, children, ...field }: Props): JSX.Element {
  const { say } = field;
  const image = field.value as Mask | undefined;
  const preview = useMemo(() => image && previewOf(image), [image?.edges]);
  const read = async (file: File): Promise<object | string> => {
    if (file.size > MAX_BYTES) return say("setup.image.large");
    const picture = await createImageBitmap(file).catch(() => null);
    if (!picture) return say("setup.image.broken");
    const mask = maskOf(picture, limits);
    const isOpaque = mask.edges.every(([start, end]) => start === 0 && end === mask.columns);
    return isOpaque ? say("setup.image.opaque") : { ...mask, ...more };
  };
  return (
    <FileOption {...field} note={say("setup.image.note")} accept="image/png" read={read}>
      <img
        src={preview}
        alt={say("setup.image.preview")}
        style={{ width: "100%", maxHeight: "240px", objectFit: "contain", background: "#9ddafa" }}
      />
      {children}
    </FileOption>
  );
}
