// An economy file can ask for these models with `model=`. The board draws them.
import { spellings } from "./vocabulary.ts";

const BUILDINGS = {
  hall: "mairie hall",
  castle: "chateau castle",
  house: "maison house",
  hut: "hutte cabane hut",
  farm: "ferme farm",
  windmill: "moulin windmill",
  sawmill: "scierie sawmill",
  mine: "mine",
  quarry: "carriere quarry",
  market: "marche market",
  smithy: "forge smithy",
  barracks: "caserne barracks",
  range: "archerie range",
  stable: "ecurie stable",
  workshop: "atelier workshop",
  tower: "tour tower",
  temple: "temple",
};

const PEOPLE = {
  worker: "ouvrier worker",
  woodcutter: "bucheron woodcutter",
  miner: "mineur miner",
  farmer: "fermier farmer",
  builder: "batisseur builder",
  swordsman: "epeiste swordsman",
  spearman: "lancier spearman",
  archer: "archer",
  rider: "cavalier rider",
  knight: "chevalier knight",
  catapult: "catapulte catapult",
  wizard: "magicien wizard",
};

export type ModelName = keyof typeof BUILDINGS | keyof typeof PEOPLE;

/** This maps each French and English spelling to the model's name. */
export const MODELS = spellings<ModelName>({ ...BUILDINGS, ...PEOPLE });

export const MODEL_NAMES: readonly ModelName[] = [...new Set(MODELS.values())];

export function isPersonModel(name: string): boolean {
  return Object.hasOwn(PEOPLE, name);
}
