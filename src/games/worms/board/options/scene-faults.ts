// Checks a scene as the server will, and says in the player's language what is wrong with it. The
// scene's schema cannot be used, because no page downloads zod. A test checks that the two agree.
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { at, isFields, own } from "../../../../sdk/game/json.ts";
import { readJson } from "../../../../sdk/game/json-text.ts";
import { IMAGE, NAME_PATTERN, SCENE, TAU, WORM } from "../../rules/figures.ts";
import { sceneRefusal } from "../../rules/scenes.ts";
import type { Scene } from "../../rules/schemas.ts";
import type { Say } from "../types.ts";

/** A field's `size` is its number, or the length of its list. It is null for the wrong kind of value. */
interface Field {
  size(value: unknown): number | null;
  least?: number;
  most?: number;
  isNeeded?: boolean;
}

const LONGEST_NAME = 40;

const number = (value: unknown): number | null => (Number.isFinite(value) ? Number(value) : null);
const whole = (value: unknown): number | null =>
  Number.isSafeInteger(value) ? Number(value) : null;
const list = (value: unknown): number | null => (Array.isArray(value) ? value.length : null);
const text = (value: unknown): number | null => (typeof value === "string" ? value.length : null);

const COORDINATE: Field = { size: number, isNeeded: true };
const FIELDS: Record<"whole" | "worms" | "food", Record<string, Field>> = {
  whole: {
    map: { size: list, least: 1, most: IMAGE.rows, isNeeded: true },
    cellSize: { size: number, least: 0.01, most: 10 },
    worms: { size: list, least: 1, most: SCENE.worms, isNeeded: true },
    food: { size: list, most: SCENE.food },
  },
  worms: {
    x: COORDINATE,
    y: COORDINATE,
    radius: { size: number, least: WORM.smallest, most: SCENE.largestRadius, isNeeded: true },
    heading: { size: number, least: -TAU, most: TAU, isNeeded: true },
    name: { size: text, most: LONGEST_NAME },
    team: {
      size: (value) => (value === null || whole(value) !== null ? 0 : text(value)),
      most: LONGEST_NAME,
    },
    hp: { size: whole, least: 1, most: 1e9 },
    ap: { size: whole, least: 0 },
  },
  food: {
    x: COORDINATE,
    y: COORDINATE,
    poisoned: { size: (value) => (typeof value === "boolean" ? 0 : null) },
  },
};

/** `place` names the object in a sentence. */
function fieldFault(
  entry: unknown,
  fields: Record<string, Field>,
  place: string,
  say: Say,
): string | null {
  const given = isFields(entry) ? entry : {};
  const unknown = Object.keys(given).find((field) => !own(fields, field));
  if (unknown !== undefined) return say("setup.scene.unknown", { place, field: unknown });
  for (const [field, { size, least = -Infinity, most = Infinity, isNeeded }] of Object.entries(
    fields,
  )) {
    if (given[field] === undefined) {
      if (isNeeded) return say("setup.scene.missing", { place, field });
      continue;
    }
    const found = size(given[field]);
    if (found === null) return say("setup.scene.wrong", { place, field });
    if (found < least) return say("setup.scene.tooSmall", { place, field, limit: least });
    if (found > most) return say("setup.scene.tooBig", { place, field, limit: most });
  }
  const isMisnamed = typeof given.name === "string" && !NAME_PATTERN.test(given.name);
  return isMisnamed ? say("setup.scene.name", { place }) : null;
}

function mapFault(rows: string[], say: Say): string | null {
  const stray = rows.findIndex((row) => typeof row !== "string" || !/^[.#]+$/.test(row));
  if (stray >= 0) return say("setup.scene.row", { number: stray + 1 });
  const width = at(rows, 0).length;
  const uneven = rows.findIndex(({ length }) => length !== width);
  if (uneven >= 0) return say("setup.scene.uneven", { number: uneven + 1, width });
  return rows.length * width > SCENE.cells ? say("setup.scene.map", { limit: SCENE.cells }) : null;
}

/** Returns the scene with its defaults, or a sentence that names its first fault. */
export function checkScene(value: unknown, say: Say): Scene | string {
  const outerFault = fieldFault(value, FIELDS.whole, say("setup.scene.whole"), say);
  if (outerFault) return outerFault;
  const scene = { cellSize: 1, food: [], ...(value as Pick<Scene, "map" | "worms">) };
  const entryFaults = (["worms", "food"] as const).flatMap((name) =>
    scene[name].map((entry, index) =>
      fieldFault(entry, FIELDS[name], say(`setup.scene.${name}`, { number: index + 1 }), say),
    ),
  );
  const fault = [mapFault(scene.map, say), ...entryFaults].find((sentence) => sentence !== null);
  if (fault) return fault;
  const refused = sceneRefusal(scene);
  return refused ? explainRefusal(refused, say) : scene;
}

/** This is `checkScene` for the text of a file. */
export function readScene(text: string, say: Say): Scene | string {
  const read = readJson(text);
  if ("mistake" in read) return say("setup.scene.broken", read.mistake);
  const hasMap = isFields(read.value) && Array.isArray(read.value.map);
  return hasMap ? checkScene(read.value, say) : say("setup.scene.mapless");
}
