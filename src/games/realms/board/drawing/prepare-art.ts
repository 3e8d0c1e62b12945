import { foothills, mountain } from "../../../../sdk/board/models/rocks.ts";
import { type Instance, prepareSprites } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { RESOURCE_KINDS } from "../../rules/kinds.ts";
import type { View } from "../../rules/types.ts";
import { castleInstance, resourceInstance, unitInstance } from "../art.ts";
import { TIERS } from "../models/castles.ts";

let prepared: { view?: View; scale?: number } = {};

/** Has the sprites made that the next few moves may need, so that nothing appears late. */
export function prepareArt(view: View, scale: number): void {
  if (prepared.view === view && prepared.scale === scale) return;
  prepared = { view, scale };
  const owner = view.me?.seat ?? 0;
  const units = [
    ...Object.values(view.units),
    { kind: "infantry", owner },
    { kind: "wolf", owner: null },
  ] as const;
  const turning = [
    ...units.map((unit) => unitInstance(view, unit)),
    ...[mountain, foothills].map((model) => ({ model })),
    ...RESOURCE_KINDS.map(resourceInstance),
  ];
  const grown = Object.values(view.castles).map(({ level }) =>
    castleInstance(view, { owner, level: Math.min(level + 1, TIERS.length) }),
  );
  prepareSprites(
    [
      ...turning.flatMap((instance): Instance[] => [instance, { ...instance, facing: "left" }]),
      castleInstance(view, { owner: null, level: 1 }),
      castleInstance(view, { owner, level: 1 }),
      ...grown,
    ],
    scale,
  );
}
