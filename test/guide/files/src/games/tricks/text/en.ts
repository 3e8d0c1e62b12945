import type { Messages } from "../../../sdk/game/text.ts";

export const messages: Messages = {
  title: "Tricks",
  tagline: "Spend your high cards where they count.",
  goal: "Win the most stars: the higher card takes the trick's prize.",
  "help.1.title": "A trick",
  "help.1.text": "One player leads a card and the other answers. The winner leads next.",
  "option.cards": "Cards in a hand",
  "reason.stars": "Every card is played.",
  "reason.resigned": "A player gave up.",
  "refusal.not_held": "You do not hold the {card}.",
  "board.prize": "This trick is worth {stars|# star|# stars}",
  "board.lead": "Lead a card.",
  "board.answer": "Beat the {card}, or throw a low card away.",
  "board.wait": "Wait for your turn.",
  "board.play": "Play the {card}",
  "board.won": "{name} took {stars|# star|# stars}.",
};
