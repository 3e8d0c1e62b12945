import type { JSX } from "preact";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import type { Say } from "../types.ts";

export function Price({ stars, say }: { stars: number; say: Say }): JSX.Element {
  return (
    <span class="price">
      {stars}
      <Glyph name="star" label={say("board.starsUnit")} />
    </span>
  );
}
