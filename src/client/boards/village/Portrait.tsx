import type { JSX } from "preact";
import { walks } from "../../../games/village/economy/tree.ts";
import { kindOf } from "../../../games/village/holdings.ts";
import type { Level } from "../../../games/village/types.ts";
import { Picture } from "../kit/Action.tsx";
import { lookOf } from "./art.ts";

/** A kind's picture, for the sheet. */
export function Portrait({ level, kind }: { level: Level; kind: number }): JSX.Element {
  const shown = kindOf(level, { kind });
  const { art, tint, emblem, mount } = lookOf(level.economy, shown);
  const backing = walks(shown) ? "#cfe8b0" : tint || emblem ? "#8d9bb5" : undefined;
  return <Picture svg={mount ?? emblem ?? art} backing={backing} />;
}
