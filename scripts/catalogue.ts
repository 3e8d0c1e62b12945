// Collects the English sentences, grouped into the parts that a translation is stored in.
import { readdirSync } from "node:fs";
import { lessonMessages } from "../src/client/features/lessons/text/en.ts";
import { PROBLEMS } from "../src/engine/problems.ts";
import { puzzleMessages } from "../src/engine/puzzles/text/en.ts";
import { games, puzzleSets } from "../src/games/index.ts";
import { codeMessages } from "../src/programs/sandbox/text/en.ts";
import { scriptMessages } from "../src/programs/script/text/en.ts";
import { sdkMessages } from "../src/sdk/board/text/en.ts";
import type { Messages } from "../src/sdk/game/text.ts";

export const TEXT_FOLDER = new URL("../src/client/base/text/", import.meta.url);
const ENGLISH_FOLDER = new URL("en/", TEXT_FOLDER);

/** Any other part is "site", a game's id, or a game's id followed by "/puzzles". */
const FOLDERS: Record<string, string> = {
  script: "programs/script",
  sandbox: "programs/sandbox",
  puzzles: "engine/puzzles",
  lessons: "client/features/lessons",
};

/** Returns the file that holds a part's sentences in a language. */
export function translationFile(part: string, language: string): URL {
  if (part === "site") return new URL(`languages/${language}.json`, TEXT_FOLDER);
  const folder = FOLDERS[part] ?? `games/${part}`;
  return new URL(`../src/${folder}/text/${language}.json`, import.meta.url);
}

/** The home page shows these before any game's part is loaded, so they are translated with the site. */
const ON_CARDS = ["title", "tagline"];

function without(messages: Messages, keys: string[]): Messages {
  return Object.fromEntries(Object.entries(messages).filter(([key]) => !keys.includes(key)));
}

export async function catalogue(): Promise<Record<string, Messages>> {
  const site = Object.fromEntries(
    Object.entries(PROBLEMS).map(([code, [, sentence]]): [string, string] => [
      `problem.${code}`,
      sentence,
    ]),
  );
  Object.assign(site, sdkMessages);
  for (const file of readdirSync(ENGLISH_FOLDER)) {
    const exported: Record<string, Messages> = await import(new URL(file, ENGLISH_FOLDER).href);
    Object.assign(site, ...Object.values(exported));
  }
  const parts: Record<string, Messages> = {
    site,
    script: without(scriptMessages, Object.keys(site)),
    sandbox: codeMessages,
    puzzles: puzzleMessages,
    lessons: lessonMessages,
  };
  for (const { id, messages } of games) {
    for (const key of ON_CARDS) site[`${id}:${key}`] = messages[key] ?? "";
    parts[id] = without(messages, ON_CARDS);
  }
  for (const { game, messages } of puzzleSets) parts[`${game}/puzzles`] = messages;
  return parts;
}
