export const credits = {
  "credits.art": "Art",
  "credits.font":
    "The typeface is Nunito by Vernon Adams and the Nunito Project Authors, under the SIL Open Font License 1.1.",
  "credits.games": "Where the games come from",
  "credits.translations": "The translations from English are machine-made.",
  "credits.licence": "Matchstick is free software under the MIT licence.",
  "credits.programs": "Programming",
  "credits.python":
    "Python programs run in MicroPython by Damien P. George and contributors, under the MIT licence.",
  "credits.javascript":
    "JavaScript programs run in QuickJS by Fabrice Bellard and Charlie Gordon, under the MIT licence.",
  "credits.editor":
    "The blocks are Blockly, under the Apache License 2.0. The text editor is CodeMirror, under the MIT licence.",
} as const;
