// A castle grows upwards with each tier. One that nobody owns has thatched roofs and no flag.
import {
  arch,
  cottage,
  flag,
  keep,
  turret,
  wall,
} from "../../../../sdk/board/models/architecture.ts";
import { type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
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

function village(roofs: Colour): Parts {
  return [
    roofs === "team" ? [yard(), flag([0, -30, 0], 72)] : prism("sand", ORIGIN, 46, 2, 10),
    cottage({ at: [-18, -18, 2], size: 1.2 }, roofs),
    cottage({ at: [24, -10, 2], turn: 90 }, roofs),
    cottage({ at: [-12, 24, 2] }, roofs),
  ];
}

function town(roofs: Colour): Parts {
  return [
    yard(),
    keep([-14, -14, 0], 30, 54, roofs),
    cottage({ at: [26, -16, 2] }, roofs),
    cottage({ at: [-18, 26, 2], turn: 90 }, roofs),
    cottage({ at: [22, 22, 2], turn: 90, size: 0.9 }, roofs),
  ];
}

function city(roofs: Colour): Parts {
  const turrets = corners((x, y) => turret([34 * x, 34 * y, 0], 10, x + y > 0 ? 26 : 36, roofs));
  return [yard(), ramparts(20), turrets, keep([-4, -4, 0], 34, 66, roofs)];
}

function country(roofs: Colour): Parts {
  const turrets = corners((x, y) => turret([35 * x, 35 * y, 0], 11, x + y > 0 ? 27 : 38, roofs));
  const citadel = [
    box("stone", [-2, -2, 0], [46, 46, 52]),
    both((side) => [
      wall({ at: [19 * side - 2, -2, 0] }, 48, 52),
      wall({ at: [-2, 19 * side - 2, 0], turn: 90 }, 48, 52),
    ]),
    turret([18, -22, 0], 9.5, 76, roofs),
    turret([-22, 18, 0], 9.5, 76, roofs),
    keep([-4, -4, 0], 32, 100, roofs),
  ];
  return [yard(), ramparts(24), turrets, citadel];
}

function tiersWith(roofs: Colour): Model[] {
  return Object.entries({ village, town, city, country }).map(([name, build]) => ({
    name: `realms ${name} ${roofs}`,
    style: SCENERY,
    parts: () => group({ size: 1.08 }, build(roofs)),
  }));
}

/** Each list starts with the first tier. */
export const CASTLES = { owned: tiersWith("team"), neutral: tiersWith("straw") };
