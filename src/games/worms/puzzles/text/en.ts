export const messages = {
  "goal.targets": "Hit every rival. You have {count|# shot|# shots}.",
  "goal.food": "Eat every apple.",
  "bonus.misses.atMost": "Never miss.",
  "bonus.actions.atMost": "Take at most {count} actions.",
  "failure.lost": "Your worm is lost. Keep it inside the picture, and away from its own shots.",
  "failure.friend": "You hit a worm of your own team.",
  "failure.shots": "You have no shots left, and {count|# rival is|# rivals are} still there.",
  "failure.targets": "The program ended, and {count|# rival is|# rivals are} still there.",
  "failure.food":
    "The program ended with {count|# apple|# apples} left. Touch an apple, and then use “eat”.",
  "puzzle.take-aim.title": "Take aim",
  "puzzle.take-aim.brief":
    "A worm fires the way it faces. `turn` turns it to the left, by an angle in radians: 1.57 is a quarter of a circle, which is 90°.",
  "puzzle.take-aim.hint.1": "The first rival is straight ahead. Fire before you turn.",
  "puzzle.take-aim.hint.2": "The second is as far up as it is across. That is half of 1.57.",
  "puzzle.mind-the-gap.title": "Mind the gap",
  "puzzle.mind-the-gap.brief":
    "`move` takes a step of half a metre, `jump` leaps the way the worm faces, and `eat` eats an apple that it touches. The angle decides how far a jump goes.",
  "puzzle.mind-the-gap.hint.1": "Walk to the edge first. Then turn upwards, and jump.",
  "puzzle.mind-the-gap.hint.2":
    "A jump goes furthest at 0.79, which is 45°. It then covers 5 metres.",
} as const;
