// Chooses the models of an economy's units and resources. A unit gets the model that its file names,
// or else one that a word of its name suggests, or else one that fits what it does.
import type { Model } from "../../../sdk/board/solids/model.ts";
import { at } from "../../../sdk/game/json.ts";
import { walks } from "../rules/economy/tree.ts";
import type { Economy, Kind } from "../rules/economy/types.ts";
import { BUILDINGS, mineOf } from "./models/buildings.ts";
import { PEOPLE } from "./models/people.ts";
import { RESOURCES, type ResourceLook } from "./models/resources.ts";

type Building = keyof typeof BUILDINGS;
type Person = keyof typeof PEOPLE;
type Material = keyof typeof RESOURCES;

// A word matches a name that has a word which starts with it. One that ends in $ must match a whole word.
// The lists are in English and French, like the economy files, and the first match wins.
const RESOURCE_WORDS: Record<Material, string> = {
  wood: "wood bois timber lumber log plank planche",
  food: "food nourriture bread pain meat viande fruit berr baie apple pomme fish poisson",
  gold: "gold or$ money coin monnaie piece credit",
  stone: "stone pierre rock roche marb",
  iron: "iron fer$ metal steel acier",
  water: "water eau$ air$ oxyg",
  oil: "oil petrol fuel huile",
  wool: "wool laine sheep mouton cloth tissu milk lait$",
  grain: "grain wheat ble$ corn mais rice riz flour farine",
  herbs: "herb plant leaf tea$",
  coal: "coal charbon",
  clay: "clay argile brick brique sand sable copper cuivre",
  ice: "ice glace diam glass verre",
  crystal: "crystal cristal mana magi energ gem",
  ruby: "rub spice epice",
  silver: "silver argent salt sel$",
};
const BUILDING_WORDS: Record<Building, string> = {
  sawmill: "sawmill scierie lumber",
  windmill: "windmill mill moulin granar grenier baker boulang",
  range: "range archer tir$",
  stable: "stable ecurie barn ranch",
  workshop: "workshop atelier siege factory usine hangar",
  smithy: "smith blacksmith forge foundry fonderie",
  market: "market marche shop bank banque store",
  barracks: "barrack caserne",
  quarry: "quarr carriere",
  mine: "mine",
  tower: "tower watchtower tour$ turret",
  temple: "temple church eglise school ecole librar biblio universit lab monast",
  castle: "castle chateau fort keep donjon palace palais",
  hall: "hall town centre center mairie forum",
  farm: "farm ferme field champ garden jardin greenhouse serre",
  hut: "hut cabane cabin tent",
  house: "house maison home cottage",
};
const PERSON_WORDS: Record<Person, string> = {
  woodcutter: "woodcut lumberjack bucheron",
  miner: "miner mineur mason macon tailleur",
  farmer: "farmer paysan fermier herder eleveur shepherd berger",
  builder: "builder batisseur carpenter charpentier smith forgeron artisan",
  spearman: "spear pike lancier piquier guard garde",
  knight: "knight chevalier paladin",
  rider: "rider cavalier cavalry horse scout eclaireur",
  catapult: "catapult trebuchet ram$ belier cannon canon siege tank",
  archer: "archer bow crossbow arbalet",
  wizard: "wizard mage magic sorci witch priest pretre monk moine",
  swordsman: "sword epeiste soldier soldat warrior guerrier",
  worker: "worker ouvrier villag",
};

function suggestedBy<Look extends string>(
  name: string,
  table: Record<Look, string>,
): Look | undefined {
  const words = name.split(/[^a-z]+/).map((word) => `${word}$`);
  const matches = (start: string): boolean => words.some((word) => word.startsWith(start));
  return (Object.keys(table) as Look[]).find((look) => table[look].split(" ").some(matches));
}

function isIn<Look extends string>(
  table: Record<Look, unknown>,
  name: string | null,
): name is Look {
  return name !== null && Object.hasOwn(table, name);
}

/** No two resources get the same look. Those whose names suggest none take the spare ones from the end of the list. */
function resourceLooks({ resources }: Economy): ResourceLook[] {
  const suggested = resources.map(({ name }) => suggestedBy(name, RESOURCE_WORDS));
  const spare = (Object.keys(RESOURCES) as Material[]).filter((one) => !suggested.includes(one));
  return suggested.map((look, index) => {
    const isFirst = look !== undefined && suggested.indexOf(look) === index;
    return RESOURCES[isFirst ? look : (spare.pop() ?? "stone")];
  });
}

function personFor(kind: Kind, resources: ResourceLook[]): Person {
  if (kind.behaviour === "soldier") {
    if (kind.range > 1) return kind.range > 5 ? "catapult" : "archer";
    return kind.speed > 1 ? "rider" : "swordsman";
  }
  const [only, other] = kind.harvests;
  if (only !== undefined) return other === undefined ? at(resources, only).harvester : "worker";
  return kind.outputs.length > 0 ? "farmer" : "builder";
}

function buildingFor({ kinds }: Economy, kind: Kind, resources: ResourceLook[]): Building {
  const made = kind.makes.map((recipe) => at(kinds, recipe.kind));
  const soldier = made.find(({ behaviour }) => behaviour === "soldier");
  const [rate] = kind.yields;
  if (kind.root) return "hall";
  if (kind.behaviour === "tower") return "tower";
  if (soldier) return soldier.range > 1 ? "range" : soldier.speed > 1 ? "stable" : "barracks";
  if (rate)
    return ({ woodcutter: "sawmill", miner: "mine", farmer: "windmill" } as const)[
      at(resources, rate.resource).harvester
    ];
  if (made.some(({ behaviour }) => behaviour === "upgrade")) return "smithy";
  if (kind.outputs.length > 0) return kind.consumes.some(Boolean) ? "market" : "farm";
  return kind.behaviour === "castle" ? "temple" : "house";
}

/** These are the models of one economy. */
export class Looks {
  static readonly #known = new WeakMap<Economy, Looks>();
  readonly resources: ResourceLook[];
  readonly #hasAges: boolean;
  readonly #models: Model[][];

  static of(economy: Economy): Looks {
    const looks = Looks.#known.get(economy) ?? new Looks(economy);
    Looks.#known.set(economy, looks);
    return looks;
  }

  private constructor(economy: Economy) {
    const resources = resourceLooks(economy);
    this.resources = resources;
    this.#hasAges = economy.kinds.some(({ behaviour }) => behaviour === "age");
    this.#models = economy.kinds.map((kind) => {
      const { model, name, yields } = kind;
      if (walks(kind))
        return [
          PEOPLE[
            isIn(PEOPLE, model)
              ? model
              : (suggestedBy(name, PERSON_WORDS) ?? personFor(kind, resources))
          ],
        ];
      const building = isIn(BUILDINGS, model)
        ? model
        : (suggestedBy(name, BUILDING_WORDS) ?? buildingFor(economy, kind, resources));
      const ore = building === "mine" && yields[0] && at(resources, yields[0].resource);
      return ore ? mineOf(ore.colour) : BUILDINGS[building];
    });
  }

  /** Returns 0 for logs, 1 for plaster and 2 for stone. An economy without ages builds in plaster. */
  materialIn(age: number): number {
    return this.#hasAges ? Math.min(age, 2) : 1;
  }

  /** `age` is the number of ages that the owner has researched. */
  modelOf(kind: number, age = 0): Model {
    const models = at(this.#models, kind);
    return models[this.materialIn(age)] ?? at(models, 0);
  }

  resource(index: number): ResourceLook {
    return at(this.resources, index);
  }
}
