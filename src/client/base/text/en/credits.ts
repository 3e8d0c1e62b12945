export const credits = {
  "credits.art": "Art",
  "credits.font":
    "The typeface is Nunito by Vernon Adams and the Nunito Project Authors, under the SIL Open Font License 1.1.",
  "credits.emoji": "Fluent Emoji by Microsoft, under the MIT licence.",
  "credits.icons":
    "Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. They are recoloured here.",
  "credits.games": "Where the games come from",
  "credits.realms":
    "Realms follows a Chinese student project's design document for a strategy and tower-defence game.",
  "credits.worms":
    "Worms and the script language follow KU Leuven's 2017-18 object-oriented programming project.",
  "credits.epochs":
    "Epochs follows a German software engineering course's 2010-11 description of a Mega Lo Mania server.",
  "credits.village": "Village follows a French algorithms course's real-time strategy project.",
  "credits.beasts": "Beast Arena follows beast-arena, written at Hochschule Augsburg in 2012.",
  "credits.translations": "The translations from English are machine-made.",
  "credits.licence": "Matchstick is free software under the MIT licence.",
} as const;
