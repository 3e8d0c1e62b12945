// These tests read the keywords for models, houses, ages, upgrades and counters.
import { expect, test } from "vitest";
import { isPersonModel, MODEL_NAMES } from "../../../src/games/village/rules/economy/models.ts";
import { readEconomy } from "../../../src/games/village/rules/economy/read.ts";
import { UNRESERVED_KEYS } from "../../../src/games/village/rules/economy/vocabulary.ts";
import { explainFinding } from "../../../src/games/village/text/en.ts";
import { MOON, TRIBE } from "./economies.ts";

const worded = (findings) => findings.map((one) => `${one.line}: ${explainFinding(one)}`);
const kindIn = (text, name) => readEconomy(text).economy.kinds.find((kind) => kind.name === name);

test("each keyword gives its field", () => {
  expect(readEconomy(TRIBE)).toMatchObject({ errors: [], warnings: [] });
  expect(kindIn(TRIBE, "camp")).toMatchObject({ model: "hut", houses: 2, improves: null });
  expect(kindIn(TRIBE, "ram").bonuses).toEqual([
    { against: "buildings", amount: 30 },
    { against: 2, amount: 50 },
  ]);
  expect(kindIn(TRIBE, "saws").improves).toEqual({
    kinds: [1, 3],
    attack: 0,
    armour: 0,
    range: 0,
    speed: 0,
    buildSpeed: 2,
    yields: [2, 3],
  });
});

test("the French keywords mean the same, also with accents, in capitals and on one line", () => {
  const french = Object.entries({
    "model=hut": "modèle=hutte",
    "model=catapult": "modèle = catapulte",
    "houses=": "loge=",
    "=age": "=âge",
    "=upgrade": "=amélioration",
    "improves=": "améliore=",
    "yield=": "rendement=",
    "armour=": "armure=",
    buildings: "bâtiments",
  }).reduce((text, [english, word]) => text.replaceAll(english, word), TRIBE);
  for (const text of [french, french.toUpperCase(), french.replaceAll("\n", " ")])
    expect(readEconomy(text).economy).toEqual(readEconomy(TRIBE).economy);
});

test("every model can be named, even one that is spelt like a keyword", () => {
  const models = MODEL_NAMES.map((model) => {
    const name = isPersonModel(model) ? "horse" : "tent";
    return kindIn(TRIBE.replace(`name=${name}`, `name=${name} model=${model}`), name).model;
  });
  expect(models).toEqual(MODEL_NAMES);
  expect(models).toContain("range");
});

test.each([...UNRESERVED_KEYS.keys(), "age", "upgrade", "amelioration", "buildings"])(
  "a released file may use “%s” as a name, inside a name and in its title",
  (word) => {
    const unnamed = (text) =>
      JSON.stringify(readEconomy(text).economy.kinds, (key, value) =>
        key === "name" || key === "label" ? undefined : value,
      );
    const unlisted = MOON.replace(/\[units\].*/, "");
    for (const text of [
      MOON.replaceAll("ice", word),
      MOON.replaceAll("hangar", word),
      MOON.replace("name=hangar", `name=big ${word}`).replaceAll("hangar", `big_${word}`),
      MOON.replaceAll("hangar", word).replace(`,${word}`, ` ${word}`),
      unlisted.replaceAll("hangar", word),
      `Our ${word} = the best\n${MOON}`,
    ])
      expect(unnamed(text)).toBe(unnamed(MOON));
  },
);

test("a unit called “buildings” is what a bonus against that word means", () => {
  expect(kindIn(TRIBE.replaceAll("field", "buildings"), "ram").bonuses[0].against).toBe(3);
});

test.each([
  ["model=hut", "model=hutt", "3: Unknown model “hutt”. Did you mean “hutte”?"],
  ["model=hut", "model=archer", "3: “archer” is the model of a unit that walks"],
  ["model=catapult", "model=tower", "14: “tower” is the model of a building"],
  ["model=hut", "model=hut model=hall", "3: “hall” is given twice"],
  ["houses=3", "house=3", "6: Unknown keyword “house”. Did you mean “houses”?"],
  ["houses=3", "houses", "6: “houses” needs = and a value."],
  ["houses=3", "houses=300", "6: Bad number in “houses=300”"],
  ["horse.10", "horse", "12: Say how much it adds, such as horse.5."],
  ["buildings.30", "bildings.30", "14: Unknown unit “bildings”. Did you mean “buildings”?"],
  ["horse.10", "saws.10", "12: “saws” is an age or an upgrade."],
  ["improves=horse", "improves=saws", "10: “saws” is an age or an upgrade."],
  ["armour=4", "health=4", "10: An age or an upgrade cannot have “health”."],
  ["behaviour=age", "behaviour=age root", "8: An age or an upgrade cannot have “root”."],
  ["houses=3", "improves=pike", "6: “improves” needs behaviour=upgrade"],
  ["saws:1", "saws.20", "4: “saws.20”: an age or an upgrade is researched only once."],
  ["requires=iron_age", "requires=iron_age.2", "7: “iron_age.2”: an age or an upgrade is"],
  ["wood.2,", "wood,", "9: Say how much it adds, such as wood.5."],
  ["cost=wood.100", "requires=field", "7: These need each other"],
])("%s typed as %s is an error", (right, wrong, finding) => {
  const { errors } = readEconomy(TRIBE.replace(right, wrong));
  expect(worded(errors).map((line) => line.slice(0, finding.length))).toEqual([finding]);
});

test.each([
  ["improves=horse", "", "10: “shields” improves nothing."],
  ["armour=4", "", "10: “shields” improves nothing."],
  ["gatherer,field", "gatherer", "9: “saws” adds to the yield of “corn”"],
  ["attack=3", "attack=0", "12: “pike” has a bonus but no attack"],
  ["houses=3", "", "3: The starting units fill all the room"],
])("%s changed to “%s” is a warning", (right, wrong, finding) => {
  const { errors, warnings } = readEconomy(TRIBE.replace(right, wrong));
  expect(errors).toEqual([]);
  expect(worded(warnings).map((line) => line.slice(0, finding.length))).toEqual([finding]);
});
