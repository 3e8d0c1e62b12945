export const credits = {
  "credits.art": "Art",
  "credits.font":
    "The typeface is Nunito by Vernon Adams and the Nunito Project Authors, under the SIL Open Font License 1.1.",
  "credits.games": "Where the games come from",
  "credits.translations": "The translations from English are machine-made.",
  "credits.licence": "Matchstick is free software under the MIT licence.",
} as const;
