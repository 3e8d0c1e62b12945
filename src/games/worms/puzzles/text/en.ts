/** In a brief or a hint, code stands between backticks. */
export const messages = {
  "goal.targets": "Hit every rival. You have {count|# shot|# shots}.",
  "goal.food": "Eat every apple.",
  "bonus.misses.atMost": "Never miss.",
  "bonus.actions.atMost": "Take at most {count} actions.",
  legend:
    "S is your worm, which faces right. T is a rival, O a friend, * an apple and # ground. A cell is 1 metre wide.",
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
  "puzzle.surrounded.title": "Surrounded",
  "puzzle.surrounded.brief":
    "Turns add up: each one starts where the last one ended. So the same small turn, repeated, sweeps across the whole sky.",
  "puzzle.surrounded.hint.1": "From each rival to the next is the same angle, 0.79.",
  "puzzle.surrounded.hint.2": "Repeat five times: fire, and then turn.",
  "puzzle.stepping-stones.title": "Stepping stones",
  "puzzle.stepping-stones.brief":
    "These jumps are too long. A steeper jump goes higher, but less far. Experiment until you have the one angle that fits every gap.",
  "puzzle.stepping-stones.hint.1":
    "The stones are 3 metres apart. Try angles between 1.1 and 1.4, and change only that number.",
  "puzzle.stepping-stones.hint.2": "1.25 works. Do not forget to `eat` after the loop.",
  "puzzle.friend-or-foe.title": "Friend or foe?",
  "puzzle.friend-or-foe.brief":
    "`searchobj(0)` finds whoever is straight ahead, and `sameteam` asks whether that is a friend. `not` turns a yes into a no, and a no into a yes. JavaScript writes `!`.",
  "puzzle.friend-or-foe.brief.blocks":
    "`searchobj(0)` finds whoever is straight ahead, and `sameteam` asks whether that is a friend. `not` turns a yes into a no, and a no into a yes.",
  "puzzle.friend-or-foe.hint.1": "The worm must always turn, but only sometimes fire.",
  "puzzle.friend-or-foe.hint.2": "Put only `fire` inside `if not sameteam(searchobj(0))`.",
  "puzzle.in-range.title": "In range",
  "puzzle.in-range.brief":
    "At the angle 1.2, the bazooka hits a rival across a gap of 7 metres. `distance(searchobj(0))` measures the gap, and `>` asks whether one number is larger than another.",
  "puzzle.in-range.hint.1": "Walk closer before you turn and fire.",
  "puzzle.in-range.hint.2": "`move` while the distance is greater than 7.",
  "puzzle.range-finder.title": "Range finder",
  "puzzle.range-finder.brief":
    "You cannot walk, so calculate the angle from the gap. At a gap of 3 metres, 1.4 hits. Each further metre takes 0.05 off the angle.",
  "puzzle.range-finder.hint.1":
    "A gap of 2 would need 1.45, and a gap of 1 would need 1.5. What about 0?",
  "puzzle.range-finder.hint.2": "Turn by `1.55 - gap * 0.05`.",
  "puzzle.radar.title": "Radar",
  "puzzle.radar.brief":
    "`searchobj(angle)` looks in any direction, without turning. Let the variable `angle` grow in small steps, until `isworm` says that you have found the rival.",
  "puzzle.radar.hint.1": "Use a `while` loop that goes on as long as there is no worm at `angle`.",
  "puzzle.radar.hint.2": "Inside the loop, add 0.1 to `angle`. Turn and fire after the loop.",
  "puzzle.range-table.title": "Range table",
  "puzzle.range-table.brief":
    "This list should hold the angles for gaps of 7, 8, 9 and 10 metres. An index picks one item, and starts at 0. Pick the right item, and find the last two angles by experiment.",
  "puzzle.range-table.hint.1": "A gap of 7 needs index 0, so the index is `gap - 7`.",
  "puzzle.range-table.hint.2":
    "Flatter shots go further. One missing angle is a little above 1, and the other a little below.",
  "puzzle.both-sides.title": "Both sides",
  "puzzle.both-sides.brief":
    "One formula can replace a whole table. To hit something that is `across` metres to the right, face `1.57 - asin(across / 11.8) / 2`. It also works to the left, where `across` is negative.",
  "puzzle.both-sides.hint.1": "Python writes `math.asin`, and JavaScript `Math.asin`.",
  "puzzle.both-sides.hint.2":
    "The second shot starts from where the first one aimed. `getdir(me())` is the way you face now, so turn by `angle - getdir(me())`.",
  "puzzle.clean-sweep.title": "Clean sweep",
  "puzzle.clean-sweep.brief":
    "As in a real match, `view` lists every worm with its place and its `seat`. Your rivals have seat 1. `atan2(up, across)` gives the direction to a place.",
  "puzzle.clean-sweep.hint.1": "Run the program, and compare what it prints with the picture.",
  "puzzle.clean-sweep.hint.2":
    "For each worm of seat 1, turn by its direction minus `getdir(me())`, and fire.",
} as const;
