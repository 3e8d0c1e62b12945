// The rules that only the Peoples edition has.
import { describe, expect, test } from "vitest";
import { realms } from "../../../src/games/realms/index.ts";
import { TECH_NAMES } from "../../../src/games/realms/rules/kinds.ts";
import { PEOPLES_FIGURES as TABLE } from "../../../src/games/realms/rules/tables/peoples.ts";
import { painted } from "../../../src/sdk/game/grid.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { castle, cell, HOME, monster, position, RIVAL, soldier } from "./fixture.ts";

/** Wardens and highlanders have no rule that matters to most tests. */
const scene = (setup = {}) => position({ peoples: ["wardens", "highlanders"], ...setup });
const as = (people, setup) => scene({ ...setup, peoples: [people, "highlanders"] });
const spent = (game, command) => {
  const before = game.me.stars;
  game.play(command);
  return before - game.me.stars;
};
const [HERE, NEXT] = [cell(8, 8), cell(9, 8)];
const attack = { type: "attack", from: HERE, to: NEXT };
const lair = (more) => ({ kind: "lair", owner: null, hp: TABLE.buildings.lair.hp, ...more });

test.each([
  { type: "recruit", at: HOME, kind: "knight" },
  { type: "build", at: HOME + 1, kind: "farm" },
  { type: "research", tech: "roads" },
  { type: "fortify", at: HOME },
  { type: "lure", seat: 1 },
])("the classic edition refuses $type of what it does not have", (command) => {
  expect(position().refusal(command)).toBe("not_in_edition");
});

describe("research", () => {
  test("twenty technologies form five branches of one, two and one", () => {
    const tierOf = (tech) => (tech ? 1 + tierOf(TABLE.techs[tech].after) : 0);
    const count = (tier) => TECH_NAMES.filter((tech) => tierOf(tech) === tier).length;
    expect([1, 2, 3].map(count)).toEqual([5, 10, 5]);
  });

  test("tier t costs 2 + t * (1 + castles), and needs the technology before it", () => {
    const game = scene({ castles: { [cell(7, 3)]: castle(0) } });
    expect(game.refusal({ type: "research", tech: "roads" })).toBe("needs_tech");
    const prices = ["riding", "roads", "chivalry"].map((tech) =>
      spent(game, { type: "research", tech }),
    );
    expect(prices).toEqual([5, 8, 11]);
  });

  test("Scouting widens every soldier's sight at once, and a scout sees further still", () => {
    const units = { [HERE]: soldier("infantry"), [cell(3, 12)]: soldier("scout") };
    const game = scene({ fog: true, units, techs: ["riding"] });
    game.play({ type: "research", tech: "scouting" });
    const seen = (x, y) => game.view().terrain[cell(x, y)] !== "?";
    expect([seen(10, 8), seen(11, 8), seen(6, 12), seen(7, 12)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });
});

describe("soldiers", () => {
  test("a guard takes half the damage of a charge, but all of a standing blow", () => {
    const lost = (from) => {
      const game = scene({ units: { [from]: soldier("knight"), [NEXT]: soldier("guard", 1) } });
      return game.play({ ...attack, from }).find(({ type }) => type === "hit").damage;
    };
    expect([lost(HERE), lost(HERE - 2)]).toEqual([4, 2]);
  });

  test("a catapult shoots three cells, does double damage to walls, and never strikes back", () => {
    const game = scene({
      units: {
        [RIVAL - 3]: soldier("catapult"),
        [HERE]: soldier("infantry"),
        [NEXT]: soldier("catapult", 1),
      },
    });
    expect(game.play({ type: "besiege", from: RIVAL - 3, to: RIVAL })[0].damage).toBe(
      2 * TABLE.units.catapult.attack,
    );
    expect(game.play(attack).filter(({ type }) => type === "hit")).toHaveLength(1);
  });

  test("a knight that kills may attack again, but not move, and stops when it does not kill", () => {
    const units = {
      [HERE]: soldier("knight"),
      [NEXT]: soldier("archer", 1, { hp: 2 }),
      [HERE - 1]: soldier("guard", 1),
      [cell(8, 11)]: soldier("archer", 1),
    };
    const game = scene({ units });
    game.play(attack);
    expect(game.refusal({ type: "move", from: HERE, to: NEXT })).toBe("only_attack");
    expect(game.refusal({ ...attack, to: cell(8, 11) })).toBe("out_of_range");
    game.play({ ...attack, to: HERE - 1 });
    expect(game.refusal({ ...attack, to: HERE - 1 })).toBe("spent");
    game.endRound();
    expect(game.reach(HERE)).toContain(NEXT);
  });

  test("healers heal their own neighbours once, even in a fight", () => {
    const units = {
      [HERE]: soldier("guard", 0, { hp: 3, ready: false }),
      [HERE - 1]: soldier("healer"),
      [HERE + 16]: soldier("healer"),
      [HERE + 17]: soldier("infantry", 1, { hp: 3 }),
    };
    const game = scene({ units });
    game.play({ type: "endTurn" });
    expect([units[HERE].hp, units[HERE + 17].hp]).toEqual([3 + TABLE.units.healer.heals, 3]);
  });

  test("the third kill makes a healed and stronger veteran, and rivals see no count of kills", () => {
    const units = {
      [HERE]: soldier("infantry", 0, { hp: 6, kills: 2 }),
      [NEXT]: monster("wolf", { hp: 1 }),
      [HERE - 1]: monster("ogre"),
    };
    const game = scene({ units });
    expect(game.view(1).units[HERE]).toEqual({ kind: "infantry", owner: 0, hp: 6 });
    expect(game.play(attack).at(-1)).toMatchObject({ type: "promoted", at: HERE });
    expect(game.view(1).units[HERE]).toEqual({ kind: "infantry", owner: 0, hp: 15, veteran: true });
    units[HERE].ready = true;
    expect(game.play({ ...attack, to: HERE - 1 })[0].damage).toBe(4);
  });

  test("a warship is recruited in a port, counts for the nearest castle with room, and stays at sea", () => {
    const port = HOME + 1;
    const game = scene({
      terrain: { [port]: "~", [port + 1]: "~" },
      buildings: { [port]: { kind: "port", owner: 0, hp: 10 } },
      techs: ["navigation", "warships"],
    });
    expect(game.refusal({ type: "recruit", at: HOME, kind: "warship" })).toBe("no_port");
    game.play({ type: "recruit", at: port, kind: "warship" });
    expect(game.state.units[port].home).toBe(HOME);
    game.endRound();
    expect(game.reach(port)).toEqual([port + 1]);
    game.state.castles[port + 16] = castle(null);
    expect(game.refusal({ type: "capture", from: port, to: port + 16 })).toBe("stays_at_sea");
  });
});

describe("terrain", () => {
  const wood = Object.fromEntries([...Array(16).keys()].map((y) => [cell(9, y), "f"]));
  const furthest = (game) => Math.max(...game.reach(HERE).map((to) => to % 16)) - 8;

  test("a forest ends a rider's move, but not a scout's or that of woodfolk", () => {
    const reach = (people, kind) =>
      furthest(as(people, { terrain: wood, units: { [HERE]: soldier(kind) } }));
    expect([
      reach("riders", "cavalry"),
      reach("riders", "scout"),
      reach("woodfolk", "cavalry"),
    ]).toEqual([1, 4, 4]);
  });

  test("a forest gives 1 defence, and woodfolk 2", () => {
    const damage = (people) => {
      const units = { [HERE]: soldier("infantry"), [NEXT]: soldier("infantry", 1) };
      return scene({ peoples: ["riders", people], terrain: wood, units }).play(attack)[0].damage;
    };
    expect(["farmers", "woodfolk"].map(damage)).toEqual([3, 2]);
  });

  test("a ship moves 3, a seafarer's 4, and landing ends its move", () => {
    const sea = Object.fromEntries([8, 9, 10, 11, 12, 13].map((x) => [cell(x, 8), "~"]));
    const sail = (people) =>
      as(people, { terrain: sea, techs: ["navigation"], units: { [HERE]: soldier("infantry") } });
    expect([furthest(sail("riders")), furthest(sail("seafarers"))]).toEqual([3, 4]);
    expect(sail("riders").reach(HERE)).not.toContain(cell(8, 6));
  });

  test("clearing a forest pays, and leaves grassland", () => {
    const game = scene({ terrain: { [HOME + 1]: "f", [HERE]: "f" }, techs: ["forestry"] });
    expect(game.refusal({ type: "clear", at: HERE })).toBe("outside_territory");
    expect(spent(game, { type: "clear", at: HOME + 1 })).toBe(-2);
    expect(game.refusal({ type: "clear", at: HOME + 1 })).toBe("needs_forest");
  });
});

describe("works and roads", () => {
  const site = HOME + 1;
  const beside = [site + 1, site + 17, site - 15, site + 16];

  test.each([0, 1, 2, 3, 4])(
    "a sawmill beside %i forests yields one star for each, up to 3",
    (count) => {
      const terrain = Object.fromEntries(beside.slice(0, count).map((at) => [at, "f"]));
      const game = scene({ terrain, techs: ["forestry"] });
      game.play({ type: "build", at: site, kind: "sawmill" });
      expect(game.view().me.income).toBe(2 + Math.min(3, count));
    },
  );

  test("a farm stands on a field, and gives its castle points", () => {
    const game = scene({
      terrain: { [site]: "=", [site + 1]: "=", [site + 17]: "=" },
      techs: ["farming"],
    });
    expect(game.refusal({ type: "build", at: HOME - 1, kind: "farm" })).toBe("needs_field");
    game.play({ type: "build", at: site, kind: "farm" });
    game.endRound();
    expect([game.state.castles[HOME].points, game.me.collected]).toEqual([2, 2]);
  });

  test("a market yields for the buildings beside it, and a village supports only one work", () => {
    const port = { kind: "port", owner: 0, hp: 10 };
    const game = scene({
      buildings: { [site + 16]: port, [site - 16]: { ...port } },
      techs: ["trade", "forestry"],
    });
    game.play({ type: "build", at: site, kind: "market" });
    expect(game.view().me.income).toBe(2 + 4);
    expect(game.refusal({ type: "build", at: HOME - 1, kind: "sawmill" })).toBe(
      "no_room_for_works",
    );
  });

  test("a road costs a star a cell, pays a star a round, and speeds whoever keeps to it", () => {
    const far = HOME + 5;
    const game = scene({
      castles: { [far]: castle(0) },
      techs: ["roads"],
      units: { [HOME]: soldier("infantry") },
    });
    expect(spent(game, { type: "road", at: far })).toBe(4);
    expect(game.view().me.income).toBe(2 + 2 + 1);
    expect(game.reach(HOME).filter((to) => to > HOME + 1 && to < far)).toEqual([
      HOME + 2,
      HOME + 3,
    ]);
    expect(game.reach(HOME)).not.toContain(HOME + 18);
    expect(game.refusal({ type: "road", at: far })).toBe("already_joined");
  });

  test("no road crosses water", () => {
    const terrain = Object.fromEntries([...Array(16).keys()].map((y) => [cell(6, y), "~"]));
    const game = scene({ terrain, castles: { [HOME + 5]: castle(0) }, techs: ["roads"] });
    expect(game.refusal({ type: "road", at: HOME + 5 })).toBe("no_way");
  });
});

describe("growth", () => {
  const grown = (tier, reward, more) => {
    const home = castle(0, tier - 1, { capital: true, points: 30, hp: TABLE.castles[tier - 1].hp });
    const game = scene({ castles: { [HOME]: home }, ...more });
    game.play({ type: "upgrade", at: HOME, reward });
    return game;
  };

  test("each tier offers two rewards, of which a command that names none takes the first", () => {
    const game = scene({ castles: { [HOME]: castle(0, 1, { capital: true, points: 4 }) } });
    const offers = realms.legal(game.view()).filter(({ type }) => type === "upgrade");
    expect(offers.map(({ reward }) => reward)).toEqual(["workshop", "survey"]);
    expect(game.refusal({ type: "upgrade", at: HOME, reward: "champion" })).toBe("no_such_reward");
    expect(grown(2, undefined).view().me.income).toBe(4);
  });

  test("each reward gives what it says", () => {
    expect(grown(2, "survey", { fog: true }).view().terrain[HOME + 5]).toBe(".");
    expect(grown(3, "purse").me.stars).toBe(50 - 8 + TABLE.rewards.purse);
    expect(grown(3, "walls").state.castles[HOME].hp).toBe(24 + TABLE.walls.hp);
    expect(
      [grown(4, "land"), grown(4, "champion")].map(({ state }) => state.territory[HOME + 4]),
    ).toEqual(["0", "."]);
    expect(grown(4, "champion").state.units[HOME].kind).toBe("champion");
  });

  test("walls are built once, and shield the garrison", () => {
    const units = { [HOME]: soldier("infantry"), [HOME + 2]: soldier("archer", 1) };
    const game = scene({ units, techs: ["masonry"] });
    game.play({ type: "fortify", at: HOME });
    expect(game.refusal({ type: "fortify", at: HOME })).toBe("already_walled");
    game.play({ type: "endTurn" });
    expect(game.play({ type: "attack", from: HOME + 2, to: HOME })[0].damage).toBe(2);
  });
});

describe("a people's own rule", () => {
  test("highlanders' castles have a third more HP from the moment they take one", () => {
    const game = as("highlanders", {
      castles: { [NEXT]: castle(null, 1, { hp: 12 }) },
      units: { [HERE]: soldier("infantry") },
    });
    game.play({ type: "capture", from: HERE, to: NEXT });
    expect(game.state.castles[NEXT].hp).toBe(16);
  });

  test("riders pay less for cavalry, and seafarers half for a port", () => {
    const setup = () => ({ techs: ["riding", "navigation"], terrain: { [HOME + 1]: "~" } });
    const prices = (people) =>
      [
        { type: "recruit", at: HOME, kind: "cavalry" },
        { type: "build", at: HOME + 1, kind: "port" },
      ].map((command) => spent(as(people, setup()), command));
    expect(["farmers", "riders", "seafarers"].map(prices)).toEqual([
      [7, 12],
      [5, 12],
      [7, 6],
    ]);
  });

  test("farmers grow with a quarter fewer points", () => {
    const refusal = (people) =>
      as(people, { castles: { [HOME]: castle(0, 1, { points: 3 }) } }).refusal({
        type: "upgrade",
        at: HOME,
      });
    expect(["riders", "farmers"].map(refusal)).toEqual(["needs_points", undefined]);
  });

  test("wardens get twice the bounty", () => {
    const bounty = (people) =>
      as(people, { units: { [HERE]: soldier("infantry"), [NEXT]: monster("wolf", { hp: 1 }) } })
        .play(attack)
        .find(({ type }) => type === "bounty").stars;
    expect(["riders", "wardens"].map(bounty)).toEqual([2, 4]);
  });
});

describe("ruins", () => {
  const visit = (gift, more) => {
    const game = scene({
      ruins: { [NEXT]: { gift } },
      units: { [HERE]: soldier("infantry") },
      ...more,
    });
    game.me.explored = painted(game.me.explored, [HERE, NEXT], "1");
    expect(game.view().ruins[NEXT]).toEqual({ gift: null });
    expect(game.attempt({ type: "move", from: HERE, to: NEXT }).undoable).toBe(false);
    expect(game.state.ruins).toEqual({});
    return game;
  };

  test("the first visitor gets the gift, which nobody could see before", () => {
    expect(visit("stars").me.stars).toBe(58);
    expect(visit("tech").me.techs).toEqual(["hunting"]);
    expect(visit("soldier").view().me.soldiers).toBe(2);
    expect(visit("map", { fog: true }).view().terrain[NEXT + 4]).toBe(".");
  });

  test("a gift that is of no use becomes stars", () => {
    expect(visit("map").me.stars).toBe(58);
    expect(visit("tech", { techs: TECH_NAMES }).me.stars).toBe(58);
  });
});

describe("lairs and lures", () => {
  const den = HOME + 5;
  const withWaves = (more) =>
    as("riders", {
      options: { waves: "normal", waveEvery: 3, firstWave: 4 },
      random: Random.seeded("waves"),
      buildings: { [den]: lair() },
      ...more,
    });

  test("a wave comes out of the nearest lair, which the warning reveals", () => {
    const game = withWaves({ fog: true });
    game.endRound();
    expect(game.me.wave).toMatchObject({ lair: den, direction: "east" });
    expect(game.view().buildings[den].kind).toBe("lair");
    const [first] = game.endRound().filter(({ type }) => type === "appeared");
    expect([1, 15, 16, 17]).toContain(Math.abs(first.at - den));
  });

  test("a lair bites a soldier beside it", () => {
    const game = withWaves({ units: { [den - 1]: soldier("infantry") } });
    expect(game.endRound()).toContainEqual(
      expect.objectContaining({ type: "hit", from: den, damage: 3 }),
    );
  });

  test("destroying a lair pays, stops its wave, and halves the next two", () => {
    const game = withWaves({
      buildings: { [den]: lair({ hp: 1 }) },
      units: { [den - 2]: soldier("archer") },
    });
    game.endRound();
    expect(spent(game, { type: "besiege", from: den - 2, to: den })).toBe(
      1 - TABLE.buildings.lair.stars,
    );
    expect(game.me.wave).toBeNull();
    const shares = [1, 2, 3].map(() => {
      for (let round = 0; round < 3; round++) {
        game.state.units = {};
        game.endRound();
      }
      const [mine, theirs] = game.state.realms.map(({ wave }) => wave.monsters.length);
      return mine === theirs ? "whole" : mine === Math.floor(theirs / 2) && "half";
    });
    expect(shares).toEqual(["half", "half", "whole"]);
  });

  test("a lured wave reaches the rival a round later, with a warning that names the sender", () => {
    const game = withWaves({ techs: ["beastLore"] });
    expect(game.refusal({ type: "lure", seat: 1 })).toBe("no_wave");
    game.endRound();
    const { monsters } = game.me.wave;
    expect(game.refusal({ type: "lure", seat: 0 })).toBe("not_met");
    game.play({ type: "lure", seat: 1 });
    game.endRound();
    expect(Object.values(game.state.units).map(({ prey }) => prey)).not.toContain(0);
    expect(game.view(1).me.wave).toMatchObject({ round: 4, monsters, luredBy: [0] });
  });

  test("the last round's wave cannot be lured, since it would never arrive", () => {
    const game = withWaves({
      techs: ["beastLore"],
      options: { waves: "normal", waveEvery: 3, rounds: 3 },
    });
    game.endRound();
    expect(game.refusal({ type: "lure", seat: 1 })).toBe("too_late");
  });

  test("a wave cannot be lured to a rival that is still in the fog", () => {
    const game = withWaves({ techs: ["beastLore"], fog: true });
    game.endRound();
    expect(game.refusal({ type: "lure", seat: 1 })).toBe("not_met");
  });
});
