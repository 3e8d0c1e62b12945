import { boardMessages } from "./en-board.ts";

export const messages = {
  ...boardMessages,
  title: "Beast Arena",
  tagline: "Steer a hungry beast, or program it in any language. Up to 52 in one arena.",
  credit: "Beast Arena follows beast-arena, written at Hochschule Augsburg in 2012.",
  goal: "Eat food and weaker beasts. The last one alive wins, or the one with the most energy after 100 rounds.",

  "option.ticksPerRound": "Seconds per round",

  "match.secrets": "Most of the arena is hidden from the players.",
  "reason.limit": "All 100 rounds are played. The most energy wins.",
  "reason.survivor": "Only one beast is left.",
  "reason.extinct": "No beast is left. Those that lasted longest win.",

  "refusal.dead": "Your beast is dead.",
  "refusal.programmed": "A program drives this beast. Stop it to steer yourself.",
  "refusal.late": "Too late for round {round}. Round {open} has begun.",
  "refusal.early": "Round {round} has not begun. This is round {open}.",

  "help.1.title": "Look, then move",
  "help.1.text":
    "Your beast sees two cells each way. Each round, tap where it should go. The number on a cell is the energy that costs. Leave the arena on one side and you come back on the other. The small number at a cell’s top left is what programs call it.",
  "help.2.title": "Eat or be eaten",
  "help.2.text":
    "Food gives 5 energy. Land on another beast and the one with more energy eats the other, and gains all it had. The attacker wins a tie. At 0 energy a beast starves.",
  "help.3.title": "Sprint and hide",
  "help.3.text":
    "A sprint jumps two cells; three other moves must follow it. Hiding costs 2, and keeps others from seeing how strong you are. Doing nothing is a rest, and costs 1.",
  "help.4.title": "Let a program play",
  "help.4.text":
    "Use blocks, Python, JavaScript or a script, which play on when you close the tab, or connect a program in any language. The map of the whole arena is always ten rounds old.",

  "script.no_index": "“{word}” needs a whole number from 0 to 24, but got {index}.",
  "word.go":
    "go 7; moves straight or diagonally to a cell of the view. 12 is a rest. A round has one go or hide.",
  "word.hide": "hide; keeps your strength secret, in place of a move.",
  "word.isfood": "isfood 7 is true if there is food on that cell.",
  "word.isempty": "isempty 7 is true if there is nothing on that cell.",
  "word.isweaker": "isweaker 7 is true if a beast with less energy is on that cell.",
  "word.isequal": "isequal 7 is true if a beast with as much energy as yours is on that cell.",
  "word.isstronger": "isstronger 7 is true if a beast with more energy is on that cell.",
  "word.ishidden": "ishidden 7 is true if a beast is hiding on that cell.",
  "word.energy": "Your beast's energy.",
  "word.round": "The number of this round, from 1.",
  "word.cansprint": "True if your beast may sprint now.",
  "word.random": "A new number from 0 up to 1 each time.",
} as const;
