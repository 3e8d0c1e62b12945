// A solution for three stars to each of Worms' puzzles. Only the server and the tests may import this.
import type { Snippet } from "../../../sdk/game/puzzles.ts";
import {
  ask,
  calculate,
  compare,
  declare,
  increase,
  not,
  repeat,
  repeatWhile,
  snippet,
  variable,
  when,
  written,
} from "../../../sdk/game/snippets.ts";
import { eat, fire, jump, move, turn } from "./puzzle.ts";

const AHEAD = ask("searchobj", 0);
const GAP = ask("distance", AHEAD);
const [gap, angle] = [variable("gap"), variable("angle")];

export const solutions: Record<string, Snippet> = {
  "take-aim": snippet(fire, turn(0.79), fire),
  "mind-the-gap": snippet(move, move, turn(0.79), jump, eat),
  surrounded: snippet(repeat(5, fire, turn(0.79))),
  "stepping-stones": snippet(turn(1.25), repeat(4, jump), eat),
  "friend-or-foe": snippet(repeat(5, when(not(ask("sameteam", AHEAD)), fire), turn(0.79))),
  "in-range": snippet(repeatWhile(compare(GAP, ">", 7), move), turn(1.2), fire),
  "range-finder": snippet(
    declare("gap", GAP),
    turn(calculate(1.55, "-", calculate(gap, "*", 0.05))),
    fire,
  ),
  radar: snippet(
    declare("angle", 0),
    repeatWhile(not(ask("isworm", ask("searchobj", angle))), increase("angle", 0.1)),
    turn(angle),
    fire,
  ),
  "range-table": written(
    `
angles = [1.2, 1.14, 1.06, 0.96]
gap = round(distance(searchobj(0)))
turn(angles[gap - 7])
fire()
`,
    `
const angles = [1.2, 1.14, 1.06, 0.96];
const gap = Math.round(distance(searchobj(0)));
turn(angles[gap - 7]);
fire();
`,
  ),
  "both-sides": written(
    `
import math

def shoot(rival):
    across = getx(rival) - getx(me())
    angle = 1.57 - math.asin(across / 11.8) / 2
    turn(angle - getdir(me()))
    fire()

right = searchobj(0)
left = searchobj(3.14)
shoot(right)
shoot(left)
`,
    `
function shoot(rival) {
  const across = getx(rival) - getx(me());
  const angle = 1.57 - Math.asin(across / 11.8) / 2;
  turn(angle - getdir(me()));
  fire();
}

const right = searchobj(0);
const left = searchobj(3.14);
shoot(right);
shoot(left);
`,
  ),
  "clean-sweep": written(
    `
import math

def act(view):
    for worm in view["worms"].values():
        across = worm["x"] - getx(me())
        up = worm["y"] - gety(me())
        if worm["seat"] == 1:
            turn(math.atan2(up, across) - getdir(me()))
            fire()
`,
    `
function act(view) {
  for (const worm of Object.values(view.worms)) {
    const across = worm.x - getx(me());
    const up = worm.y - gety(me());
    if (worm.seat === 1) {
      turn(Math.atan2(up, across) - getdir(me()));
      fire();
    }
  }
}
`,
  ),
};
