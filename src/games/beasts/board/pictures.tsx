// The pictures in the board's panels. The style sheets set their sizes.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LayerPicture } from "../../../sdk/board/panels/Glyph.tsx";
import { Portrait } from "../../../sdk/board/sprites/Portrait.tsx";
import type { Instance } from "../../../sdk/board/sprites/sprite-cache.ts";
import { ART, BOX } from "./art.ts";
import { beastOf } from "./models/beasts.ts";

/** A picture in a hidden tab has no size, so its sprite does not delay those that are on screen. */
export function ModelPicture(instance: Instance): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const [size, setSize] = useState(0);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) => setSize(entry?.contentRect.width ?? 0));
    if (box.current) resizes.observe(box.current);
    return () => resizes.disconnect();
  }, []);
  return (
    <span ref={box} class="picture model-picture">
      {size >= 1 && <Portrait instance={instance} size={size} />}
    </span>
  );
}

export function BeastPicture({ seat }: { seat: number }): JSX.Element {
  return <ModelPicture {...beastOf(seat)} />;
}

export function FlatPicture(props: { name: keyof typeof ART; label?: string }): JSX.Element {
  return <LayerPicture layers={ART[props.name]} box={BOX} label={props.label} />;
}
