import type { JSX } from "preact";
import { Picture } from "../../../../sdk/board/panels/Action.tsx";
import { walks } from "../../rules/economy/tree.ts";
import type { Level } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import { appearanceOf } from "../art.ts";

/** Shows the picture of a kind of unit in the panel. */
export function Portrait({ level, kind }: { level: Level; kind: number }): JSX.Element {
  const shown = kindOf(level, { kind });
  const { art, tint, emblem, mount } = appearanceOf(level.economy, shown);
  const background = walks(shown) ? "#cfe8b0" : tint || emblem ? "#8d9bb5" : undefined;
  return <Picture svg={mount ?? emblem ?? art} background={background} />;
}
