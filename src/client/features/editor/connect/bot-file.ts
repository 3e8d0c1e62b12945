// Makes the file with which a program plays a seat from its author's own computer.
import runnerJs from "text:./runner.js.txt";
import runnerPy from "text:./runner.py";
import type { CodeLanguage } from "../../../../sdk/game/programs.ts";
import { readDraft, starterOf } from "../drafts.ts";
import type { EditorGame } from "../game.ts";

export const BOT_FILES: Record<CodeLanguage, { name: string; command: string }> = {
  python: { name: "bot.py", command: "python3 bot.py" },
  // With this ending, Node reads the file in the same way in any folder.
  javascript: { name: "bot.cjs", command: "node bot.cjs" },
};

const WARNING = "Whoever has this file can play your seat, so keep it to yourself.";

/** The file holds the player's draft, or the starter if the draft has no function `act`. */
export function botFile(
  game: EditorGame,
  language: CodeLanguage,
  address: string,
  token: string,
): string {
  const isPython = language === "python";
  const draft = readDraft(game, language);
  const program = /\bact\b/.test(draft) ? draft : starterOf(game, language);
  const words = game.programs.remoteWords?.[language] ?? "";
  const runner = (isPython ? runnerPy : runnerJs).replace(
    /^( +)(?:#|\/\/) WORDS\r?\n/m,
    (_line, indent: string) => words.replace(/^(?=.)/gm, indent),
  );
  const { realTime } = game.info;
  const constants = {
    MATCH: JSON.stringify(address),
    TOKEN: JSON.stringify(token),
    REAL_TIME: isPython ? (realTime ? "True" : "False") : realTime,
  };
  const comment = isPython ? "#" : "//";
  return [
    `${comment} Run this with:  ${BOT_FILES[language].command}`,
    `${comment} ${WARNING}`,
    ...Object.entries(constants).map(([name, value]) =>
      isPython ? `${name} = ${value}` : `const ${name} = ${value};`,
    ),
    "",
    program,
    "",
    `${comment} You need not change anything below this line.`,
    runner,
  ].join("\n");
}
