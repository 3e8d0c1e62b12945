export const messages = {
  title: "Noughts and crosses",
  tagline: "Three in a row.",
  goal: "Be the first with three of your marks in a row.",
  "help.1.title": "A turn",
  "help.1.text": "Mark an empty cell. Crosses go first.",
  "board.you": "You play {mark}",
  "board.cell": "Row {row}, column {column}: {mark}",
  "board.mark.0": "crosses",
  "board.mark.1": "noughts",
  "board.mark.none": "empty",
} as const;
