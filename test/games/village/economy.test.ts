import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { readEconomy } from "../../../src/games/village/rules/economy/read.ts";
import { SHIPPED } from "../../../src/games/village/rules/economy/shipped.ts";
import { unlockSteps } from "../../../src/games/village/rules/economy/tree.ts";
import { explainFinding } from "../../../src/games/village/text/en.ts";
import { COURSE, MOON } from "./economies.ts";

const worded = (findings) => findings.map((one) => `${one.line}: ${explainFinding(one)}`);
const kindIn = ({ kinds }, name) => kinds.find((kind) => kind.name === name);
/** Labels keep the author's spelling. */
const unlabelled = (text) =>
  JSON.stringify(readEconomy(text).economy, (key, value) => (key === "label" ? undefined : value));

describe("the course's listing", () => {
  const { economy, warnings, errors, units } = readEconomy(COURSE);

  test("loads, with a warning for each of its four slips", () => {
    expect(errors).toEqual([]);
    expect(units).toEqual(["chateau", "ouvrier", "ferme", "scierie", "carriere", "mine_or"]);
    expect(worded(warnings)).toEqual([
      "2: “mine_fer” is listed but never defined, so references to it are dropped.",
      "6: “fer.10.5” is read as “fer.10:5”.",
      "15: Nothing produces “carriere”.",
      "17: “mine d'or” is taken for the listed “mine_or”.",
    ]);
  });

  test("is read with the right prices, prerequisites and rates", () => {
    expect(kindIn(economy, "ouvrier")).toMatchObject({
      price: [0, 0, 0, 50, 0],
      upkeep: [1, 0, 0, 0, 0],
      requires: [{ kind: 0, count: 1 }],
      harvests: [2, 4, 3, 1],
      makes: [
        { kind: 2, count: 1, ticks: 20 },
        { kind: 3, count: 1, ticks: 40 },
        { kind: 5, count: 1, ticks: 50 },
        { kind: 0, count: 1, ticks: 100 },
      ],
    });
    expect(kindIn(economy, "chateau").yields).toContainEqual({ resource: 4, amount: 10, ticks: 5 });
    expect(kindIn(economy, "ferme").outputs).toEqual([{ resource: 0, amount: 5, ticks: 1 }]);
  });
});

describe("the shipped economies", () => {
  test("match their files (`vitest -u` copies an edited one in), and have no warning or error", async () => {
    const folder = resolve("src/games/village/economies");
    const texts = ["ages", "medieval", "woodcutters"].map((name) => [
      name,
      readFileSync(`${folder}/${name}.txt`, "utf8"),
    ]);
    const json = JSON.stringify(Object.fromEntries(texts), null, 2);
    await expect(`${json}\n`).toMatchFileSnapshot(`${folder}/texts.json`);
    for (const [, text] of texts)
      expect(readEconomy(text)).toMatchObject({ warnings: [], errors: [] });
  });

  test("medieval leads from the hut to the farmer and the herder", () => {
    const { economy } = readEconomy(SHIPPED.medieval);
    const needs = (name) =>
      kindIn(economy, name).requires.map(({ kind }) => economy.kinds[kind].name);
    expect(["woodcutter", "sawmill", "carpenter", "farm", "farmer", "herder"].map(needs)).toEqual([
      ["hut"],
      ["hut", "woodcutter"],
      ["sawmill"],
      ["carpenter"],
      ["farm"],
      ["farm"],
    ]);
    expect(unlockSteps(economy).flat()).toHaveLength(economy.kinds.length);
  });

  test("woodcutters pays in wood, and its huts make the food that woodcutters eat", () => {
    expect(readEconomy(SHIPPED.woodcutters).economy.kinds).toMatchObject([
      { price: [120, 0], outputs: [{ resource: 1 }] },
      { price: [50, 0], upkeep: [0, 1] },
    ]);
  });
});

const ENGLISH = {
  "[ressources]": "[resources]",
  "[unites]": "[units]",
  "[unite]": "[unit]",
  "[commandes]": "[commands]",
  "nom=": "name=",
  "creation=": "cost=",
  "requis=": "requires=",
  "entretien=": "upkeep=",
  "deplace=": "moves=",
  "produit=": "produces=",
  "exploite=": "harvests=",
  "comportement=ouvrier": "behaviour=worker",
  "comportement=chateau": "behavior=castle",
  "comportement=ferme": "behaviour=farm",
  racine: "root",
  proprietaire: "collector",
};
const ACCENTED = {
  unite: "unité",
  chateau: "château",
  creation: "création",
  carriere: "carrière",
  deplace: "déplace",
  proprietaire: "propriétaire",
};
const reworded = (words) => (text) =>
  Object.entries(words).reduce((all, [from, to]) => all.replaceAll(from, to), text);

test.each([
  ["on one line", (text) => text.replaceAll("\n", " ")],
  ["an entry a line", (text) => text.replace(/ (?!d'or)/g, "\n")],
  ["in English", reworded(ENGLISH)],
  ["in capitals", (text) => text.toUpperCase()],
  ["with accents", reworded(ACCENTED)],
  ["with accents as a Mac stores them", (text) => reworded(ACCENTED)(text).normalize("NFD")],
  ["with spaces around punctuation", (text) => text.replace(/[=.,:[\]]/g, " $& ")],
  ["with comments", (text) => text.replaceAll("\n", " # nom=x [unite] é\n")],
  [
    "with a byte-order mark and Windows line ends",
    (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  ],
  ["with tabs and empty lines", (text) => text.replaceAll(" ", "\t").replaceAll("\n", "\n\n")],
  ["under a title", (text) => `Mon économie, version 2\n\n${text}`],
  ["under a title with brackets", (text) => `Économie de la classe [5B]\n${text}`],
  ["with semicolons", reworded({ ",": "; " })],
  [
    "through a word processor",
    reworded({
      "'": "’",
      ":": "\u202f:\u00a0",
      "-1": "–1",
      ",": ", ",
      "\n  ": "\v",
      "[unite] n": "[unite] N",
    }),
  ],
])("a file typed %s gives the same economy", (_, retype) => {
  expect(retype(COURSE)).not.toBe(COURSE);
  expect(unlabelled(retype(COURSE))).toBe(unlabelled(COURSE));
});

test.each([
  ["cost=ice.10", "cost=ise.10", "5: Unknown resource “ise”. Did you mean “ice”?"],
  ["requires=hangar", "requires=hanger", "9: Unknown unit “hanger”. Did you mean “hangar”?"],
  ["upkeep=", "upkep=", "5: Unknown keyword “upkep”. Did you mean “upkeep”?"],
  ["=farm", "=fram", "7: Unknown behaviour “fram”. Did you mean “farm”?"],
  [
    "cost=ice.70",
    "requires=drone",
    "8: These need each other, so none can ever be made: hangar → drone → hangar.",
  ],
  [" root", "", "3: No unit is a root"],
  ["ice.70", "ice.7O", "8: Bad number in “ice.7O”"],
  ["ice.70", "ice.-70", "8: Bad number in “ice.-70”"],
  ["ice.70", "ice.2,5", "8: Bad number in “ice.2,5”"],
  ["ice.70", "ice.1 000", "8: Bad number in “ice.1 000”"],
  ["robot:1", "robot:0", "4: Bad number in “robot:0”"],
  ["speed=4", "speed=40", "9: Bad number in “speed=40”: write a whole number from 1 to 4."],
  ["name=laser", "name=drone", "11: “drone” is defined twice."],
  ["air.100", "a\ufffdr", "1: This is not plain UTF-8 text."],
  ["air.100", `air #${"é".repeat(33_000)}`, "1: An economy may be at most 64 KB."],
])("%s mistyped (case %#) gets its line and cause", (right, wrong, finding) => {
  const { economy, errors } = readEconomy(MOON.replace(right, wrong));
  expect(economy).toBeNull();
  expect(worded(errors).map((line) => line.slice(0, finding.length))).toEqual([finding]);
});

test("a keyword that stands alone ends a name", () => {
  const read = (gap) =>
    readEconomy(`[ressources] bois [unite] nom=base racine comportement=chateau produit=ouvrier:5
      [unite] comportement=ouvrier nom=ouvrier${gap}deplace`);
  expect(read(" ").economy.kinds.map(({ name }) => name)).toEqual(["base", "ouvrier"]);
  expect(read(" ").economy).toEqual(read("\n").economy);
});
