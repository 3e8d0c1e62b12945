// Says which model shows a thing of the game.
import type { Instance } from "../../../sdk/board/sprites/sprite-cache.ts";
import { at } from "../../../sdk/game/json.ts";
import { type Arm, type BuildingKind, ELEMENTS, type Element } from "../rules/figures.ts";
import type { Tower } from "../rules/types.ts";
import { armModel } from "./models/arms.ts";
import { TOWERS } from "./models/towers.ts";
import { ORES, WORKPLACE_MODELS } from "./models/works.ts";

export function armInstance(arm: Arm, seat: number | null): Instance {
  return { model: armModel(arm), seat };
}

export function buildingInstance(
  kind: BuildingKind,
  { owner, epoch }: Pick<Tower, "owner" | "epoch">,
): Instance {
  return { model: kind === "tower" ? at(TOWERS, epoch) : WORKPLACE_MODELS[kind], seat: owner };
}

export function oreInstance(element: Element): Instance {
  return { model: at(ORES, ELEMENTS.indexOf(element) >> 2) };
}
