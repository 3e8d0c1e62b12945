import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { catalogue, TEXT_FOLDER, translationFile } from "../../scripts/catalogue.ts";

const english = await catalogue();
const placeholders = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, sentence]) => [
      key,
      [...new Set(Array.from(sentence.matchAll(/\{(\w+)[|}]/g), ([, name]) => name))].sort(),
    ]),
  );

const languages = readdirSync(new URL("languages", TEXT_FOLDER)).map((file) =>
  file.replace(".json", ""),
);

describe.each(languages)("%s", (language) => {
  test.each([
    "site",
    "script",
    "sandbox",
    "realms",
    "worms",
    "epochs",
    "village",
    "beasts",
    "craters",
    "puzzles",
    "lessons",
    "beasts/puzzles",
    "worms/puzzles",
  ])("has every sentence of %s, with its placeholders", (part) => {
    const translated = JSON.parse(readFileSync(translationFile(part, language), "utf8"));
    expect(placeholders(translated)).toEqual(placeholders(english[part]));
  });
});
