// Makes the file with which a program plays a seat from its author's own computer.
import runnerJs from "text:./runner.js.txt";
import runnerPy from "text:./runner.py";
import type { CodeLanguage } from "../../../../sdk/game/programs.ts";
import { chosenNotation, programOf, starterOf } from "../drafts.ts";
import type { EditorGame } from "../game.ts";

export const BOT_FILES: Record<CodeLanguage, { name: string; command: string }> = {
  python: { name: "bot.py", command: "python3 bot.py" },
  // With this ending, Node reads the file in the same way in any folder.
  javascript: { name: "bot.cjs", command: "node bot.cjs" },
};

const WARNING = "Whoever has this file can play your seat, so keep it to yourself.";

const DEFINES_ACT = /^def act\(|\bfunction act\(|\bact *=[^=]/m;

/** Returns the player's program in this language, or null if it has no function `act` to call. */
export function ownProgram(game: EditorGame, language: CodeLanguage): string | null {
  const chosen = programOf(game, chosenNotation(game));
  const { source } = chosen.language === language ? chosen : programOf(game, language);
  return DEFINES_ACT.test(source) ? source : null;
}

/** The runner comes first, so that the program can use the game's words from its first line on. */
export function botFile(
  game: EditorGame,
  language: CodeLanguage,
  address: string,
  token: string,
): string {
  const isPython = language === "python";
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
    `${comment} Your program is at the end of this file.`,
    ...Object.entries(constants).map(([name, value]) =>
      isPython ? `${name} = ${value}` : `const ${name} = ${value};`,
    ),
    "",
    runner,
    `${comment} Your program starts here.`,
    "",
    ownProgram(game, language) ?? starterOf(game, language),
    "",
    `${comment} Keep this as the last line.`,
    isPython ? "_play(act)" : "_play(act);",
    "",
  ].join("\n");
}
