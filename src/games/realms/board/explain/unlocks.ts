// Finds in a match's figures what a technology allows.
import { forest } from "../../../../sdk/board/models/plants.ts";
import { mountain } from "../../../../sdk/board/models/rocks.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { ABILITIES, BUILDABLE_KINDS, RESOURCE_KINDS, SOLDIER_KINDS } from "../../rules/kinds.ts";
import { buildingFigures, figuresFor, unitFigures } from "../../rules/tables/lookup.ts";
import type { Ability, Tech, View } from "../../rules/types.ts";
import { buildingInstance, castleInstance, resourceInstance, unitInstance } from "../art.ts";
import { signpost } from "../models/terrain.ts";
import type { Say } from "../types.ts";
import { abilityFact, buildingFact, unitTraits } from "./facts.ts";

export interface Unlock {
  title: string;
  /** A road has none, because its price depends on its length. */
  price?: number;
  about: string;
  instance: Instance;
}

export function abilityInstance(view: View, owner: number, ability: Ability): Instance {
  if (ability === "fortify")
    return castleInstance(view, { owner, level: 1, improvements: ["walls"] });
  if (ability === "lure") return unitInstance(view, { kind: "ogre", owner: null });
  return { model: ability === "clear" ? forest : signpost, seat: owner };
}

/** The first unlock supplies the technology's picture. */
export function unlocksOf(view: View, tech: Tech, say: Say): Unlock[] {
  const owner = view.me?.seat ?? 0;
  const figures = figuresFor(view, owner);
  const needing = <Kind extends string>(
    kinds: readonly Kind[],
    table: Partial<Record<Kind, { needs?: Tech }>> = {},
  ): Kind[] => kinds.filter((kind) => table[kind]?.needs === tech);
  const soldiers = needing(SOLDIER_KINDS, figures.units).map((kind): Unlock => {
    const { hp, attack, defence, move, stars } = unitFigures(view, { kind, owner });
    const numbers = `${say("board.fullHp", { hp })} · ${say("board.unitFigures", { attack, defence, move })}.`;
    const about = [numbers, ...unitTraits(view, { kind, owner }, say)].join(" ");
    return {
      title: say(`unit.${kind}`),
      price: stars,
      about,
      instance: unitInstance(view, { kind, owner }),
    };
  });
  const buildings = needing(BUILDABLE_KINDS, figures.buildings).map(
    (kind): Unlock => ({
      title: say(`building.${kind}`),
      price: buildingFigures(view, { kind, owner }).stars,
      about: buildingFact(view, { kind, owner }, say),
      instance: buildingInstance({ kind, owner }),
    }),
  );
  const resources = needing(RESOURCE_KINDS, figures.resources).map(
    (kind): Unlock => ({
      title: say(`resource.${kind}`),
      about: say("board.points", { points: figures.resources[kind].points }),
      instance: resourceInstance(kind),
    }),
  );
  const abilities = needing(ABILITIES, figures.abilities).map(
    (ability): Unlock => ({
      title: say(`action.${ability}`),
      price: (ability !== "road" && figures.abilities?.[ability].stars) || undefined,
      about: abilityFact(figures, ability, say),
      instance: abilityInstance(view, owner, ability),
    }),
  );
  return [
    ...soldiers,
    ...buildings,
    ...resources,
    ...abilities,
    ...movementUnlocks(view, owner, tech, say),
  ];
}

/** These change how every soldier moves or sees. */
function movementUnlocks(view: View, owner: number, tech: Tech, say: Say): Unlock[] {
  const { techs, shipMove } = figuresFor(view, owner);
  const soldier = (atSea: boolean): Instance =>
    unitInstance(view, { kind: "infantry", owner }, atSea);
  const sight = techs[tech]?.sight;
  if (sight)
    return [
      {
        title: say("board.allSoldiers"),
        about: say("trait.sight", { sight }),
        instance: soldier(false),
      },
    ];
  if (tech === "climbing")
    return [
      {
        title: say("terrain.mountain"),
        about: say("terrain.mountain.about"),
        instance: { model: mountain },
      },
    ];
  if (tech !== "navigation") return [];
  const about = shipMove ? say("board.sailing", { move: shipMove }) : say("terrain.ocean.about");
  return [{ title: say("terrain.ocean"), about, instance: soldier(true) }];
}
