// The English sentences, in the parts that a language is stored in.
import { readdirSync } from "node:fs";
import { messagesOf } from "../src/engine/messages.ts";
import { PROBLEMS } from "../src/engine/problems.ts";
import { games } from "../src/games/index.ts";
import { sdkMessages } from "../src/sdk/board/text/en.ts";
import type { Messages } from "../src/sdk/game/text.ts";

export const TEXT_FOLDER = new URL("../src/client/base/text/", import.meta.url);
const ENGLISH_FOLDER = new URL("en/", TEXT_FOLDER);

/** The file that holds a part's sentences in a language. A part is "shell" or a game's id. */
export function translationFile(part: string, language: string): URL {
  return part === "shell"
    ? new URL(`languages/${language}.json`, TEXT_FOLDER)
    : new URL(`../src/games/${part}/text/${language}.json`, import.meta.url);
}

/** The home page shows these before any game's part is loaded. */
const ON_CARDS = ["title", "tagline"];

export async function catalogue(): Promise<Record<string, Messages>> {
  const shell = Object.fromEntries(
    Object.entries(PROBLEMS).map(([code, [, sentence]]): [string, string] => [
      `problem.${code}`,
      sentence,
    ]),
  );
  Object.assign(shell, sdkMessages);
  for (const file of readdirSync(ENGLISH_FOLDER)) {
    const exported: Record<string, Messages> = await import(new URL(file, ENGLISH_FOLDER).href);
    Object.assign(shell, ...Object.values(exported));
  }
  const parts: Record<string, Messages> = { shell };
  for (const game of games) {
    const { id } = game;
    const messages = messagesOf(game);
    for (const key of ON_CARDS) shell[`${id}:${key}`] = messages[key] ?? "";
    parts[id] = Object.fromEntries(
      Object.entries(messages).filter(([key]) => !ON_CARDS.includes(key)),
    );
  }
  return parts;
}
