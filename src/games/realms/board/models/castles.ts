// A castle grows upwards with each tier. One that nobody owns has thatched roofs and no flag.
import { arch, flag, wall } from "../../../../sdk/board/models/architecture.ts";
import { recoloured } from "../../../../sdk/board/solids/recoloured.ts";
import {
  block,
  both,
  box,
  corners,
  group,
  type Parts,
  plate,
  prism,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN } from "../../../../sdk/board/solids/vector.ts";
import { at } from "../../../../sdk/game/json.ts";
import type { BuildingStyle } from "./building-styles.ts";

function yard(): Parts {
  return block("sand", ORIGIN, [90, 90, 3], 2);
}

function ramparts(height: number): Parts {
  const walls = both((side) => [
    wall({ at: [35 * side, 0, 0] }, 62, height),
    wall({ at: [0, 35 * side, 0], turn: 90 }, 62, height),
  ]);
  const gate = group({ at: [0, 39, 0], turn: 90 }, plate("bark", ORIGIN, arch(17, height - 2)));
  return [walls, gate];
}

function village(style: BuildingStyle, isOwned: boolean): Parts {
  return [
    isOwned ? [yard(), flag([0, -30, 0], 72)] : prism("sand", ORIGIN, 46, 2, 10),
    style.house({ at: [-18, -18, 2], size: 1.2 }),
    style.house({ at: [24, -10, 2], turn: 90 }),
    style.house({ at: [-12, 24, 2] }),
  ];
}

function town(style: BuildingStyle): Parts {
  return [
    yard(),
    style.keep([-14, -14, 0], 30, 54),
    style.house({ at: [26, -16, 2] }),
    style.house({ at: [-18, 26, 2], turn: 90 }),
    style.house({ at: [22, 22, 2], turn: 90, size: 0.9 }),
  ];
}

function city(style: BuildingStyle): Parts {
  const turrets = corners((x, y) => style.turret([34 * x, 34 * y, 0], 10, x + y > 0 ? 26 : 36));
  return [yard(), ramparts(20), turrets, style.keep([-4, -4, 0], 34, 66)];
}

function country(style: BuildingStyle): Parts {
  const turrets = corners((x, y) => style.turret([35 * x, 35 * y, 0], 11, x + y > 0 ? 27 : 38));
  const citadel = [
    box("stone", [-2, -2, 0], [46, 46, 52]),
    both((side) => [
      wall({ at: [19 * side - 2, -2, 0] }, 48, 52),
      wall({ at: [-2, 19 * side - 2, 0], turn: 90 }, 48, 52),
    ]),
    style.turret([18, -22, 0], 9.5, 76),
    style.turret([-22, 18, 0], 9.5, 76),
    style.keep([-4, -4, 0], 32, 100),
  ];
  return [yard(), ramparts(24), turrets, citadel];
}

export const TIERS = [village, town, city, country];

/** Walls are a dark outer ring, with a round bastion at each corner. */
function outerWalls(): Parts {
  const bastions = corners((x, y) => [
    prism("stone", [43 * x, 43 * y, 0], 10, 22),
    prism("team", [43 * x, 43 * y, 22], 11.5, 4),
  ]);
  return recoloured([group({ size: [1.24, 1.24, 1] }, ramparts(13)), bastions], { stone: "iron" });
}

export function castleParts(
  style: BuildingStyle,
  { level, isOwned, hasWalls }: { level: number; isOwned: boolean; hasWalls: boolean },
): Parts {
  const inside = recoloured(at(TIERS, level - 1)(style, isOwned), { stone: style.material });
  return hasWalls ? [inside, outerWalls()] : group({ size: 1.08 }, inside);
}
