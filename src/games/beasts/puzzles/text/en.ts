/** In a brief or a hint, code stands between backticks. */
export const messages = {
  "goal.flag": "Reach the flag.",
  "goal.food": "Eat everything that you can eat.",
  "goal.food_then_flag": "Eat everything, and then reach the flag.",
  "goal.rounds": "Stay alive for {count} rounds.",
  "goal.energy": "Reach {count} energy.",
  "bonus.moves.atMost": "Make at most {count} moves.",
  "bonus.energy.atLeast": "Finish with at least {count} energy.",
  legend: "S is your beast, F the flag, # a wall, * an apple, < a mouse and > an ogre.",
  "failure.wall": "Your beast ran into a wall.",
  "failure.starved": "Your beast ran out of energy.",
  "failure.eaten": "A stronger beast ate yours.",
  "failure.no_move":
    "No move leads to cell {index}. A beast moves in a straight line or along a diagonal.",
  "failure.tired":
    "Your beast is too tired to sprint to cell {index}. Three other moves must follow a sprint.",
  "failure.flag": "Your beast did not reach the flag.",
  "failure.food": "There {count|is still # thing|are still # things} to eat.",
  "failure.rounds": "Your beast did not last long enough.",
  "failure.energy": "Your beast has {energy} energy, and needs {count}.",
  "painting.ragged": "All rows must be equally long.",
  "painting.mark": "“{mark}” means nothing here. Use these marks: {marks}",
  "painting.start": "Put exactly one start into the world.",
  "painting.flags": "A world can have only one flag.",
  "painting.no_goal": "Add a flag, an apple or a weaker beast, so that there is a goal.",
  "painting.meals": "A world can have at most {count} apples and weaker beasts together.",
  "painting.walled_in": "The beast cannot reach everything. Take away a wall or a stronger beast.",
  "painting.energy": "The beast would starve on every route. Give it more energy, or add an apple.",
  "puzzle.first-steps.title": "First steps",
  "puzzle.first-steps.brief":
    "The cells around your beast have numbers. `go(13)` takes one step to the right. A program runs from top to bottom, one command after another.",
  "puzzle.first-steps.tip": "Tap a block on the left to add it, or drag it across.",
  "puzzle.first-steps.hint.1": "Count the cells from the beast to the flag.",
  "puzzle.first-steps.hint.2": "You need `go(13)` three times, one below the other.",
  "puzzle.round-the-bend.title": "Round the bend",
  "puzzle.round-the-bend.brief":
    "The number says where to go: 7 is up, 11 left, 13 right and 17 down. The numbers move along with your beast.",
  "puzzle.round-the-bend.hint.1": "Trace the way with your finger, and say each step aloud.",
  "puzzle.round-the-bend.hint.2": "Go right twice, up twice, and right twice.",
  "puzzle.apple-picking.title": "Apple picking",
  "puzzle.apple-picking.brief":
    "Each step costs 2 energy, and an apple gives 5. Your beast eats an apple by stepping on it. Plan before you start: which apple comes first?",
  "puzzle.apple-picking.hint.1":
    "You will have to walk one part of the way twice. Make that the short part.",
  "puzzle.apple-picking.hint.2": "Fetch the apple on the left first.",
  "puzzle.find-the-bug.title": "Find the bug",
  "puzzle.find-the-bug.brief":
    "A mistake in a program is called a bug. This program walks straight into an ogre! Run it, watch which line lights up, and mend it.",
  "puzzle.find-the-bug.brief.blocks":
    "A mistake in a program is called a bug. This program walks straight into an ogre! Run it, watch which block lights up, and mend it.",
  "puzzle.find-the-bug.hint.1": "All the commands are right, but two are in the wrong order.",
  "puzzle.find-the-bug.hint.2":
    "The beast goes down too early. Swap the fourth and the fifth command.",
  "puzzle.cut-the-corner.title": "Cut the corner",
  "puzzle.cut-the-corner.brief":
    "Your beast is too hungry for the long way. A diagonal step, to 6, 8, 16 or 18, costs 3 energy, where two straight steps cost 4.",
  "puzzle.cut-the-corner.tip": "Add a block, and tap its arrow to choose another cell.",
  "puzzle.cut-the-corner.hint.1":
    "`go(8)` goes up and to the right at once. A beast can squeeze between two walls, if the cell that it lands on is free.",
  "puzzle.cut-the-corner.hint.2": "Take three diagonal steps, and then a straight one.",
  "puzzle.leap.title": "Leap!",
  "puzzle.leap.brief":
    "A sprint, to 2, 10, 14 or 22, jumps over one cell, even over a wall. It costs 5 energy, and three other moves must come before the next. `go(12)` is a rest.",
  "puzzle.leap.tip": "Tap a block’s arrow. The double arrows are sprints.",
  "puzzle.leap.hint.1": "Leap onto the apple with `go(14)`. The last move is a leap to the left.",
  "puzzle.leap.hint.2": "For the third star, take two diagonal steps and a rest between the leaps.",
  "puzzle.long-road.title": "The long road",
  "puzzle.long-road.brief":
    "A loop repeats the commands inside it, so you write them only once. This loop stops too early.",
  "puzzle.long-road.hint.1": "Count the steps to the flag.",
  "puzzle.long-road.hint.2": "Change the loop's 3 to the number that you counted.",
  "puzzle.staircase.title": "Staircase",
  "puzzle.staircase.brief":
    "A loop can hold several commands. Find the pattern that comes again and again, and put all of it inside one loop.",
  "puzzle.staircase.hint.1":
    "One stair is a step to the right and a step up. How many stairs are there?",
  "puzzle.staircase.hint.2":
    "Put both commands inside a loop that runs 5 times. In Python, indent both.",
  "puzzle.staircase.hint.2.blocks": "Put both commands inside a loop that runs 5 times.",
  "puzzle.round-the-block.title": "Round the block",
  "puzzle.round-the-block.brief":
    "When one loop has finished, the next can begin. Give each side its own loop.",
  "puzzle.round-the-block.hint.1": "The sides are not all equally long. Count the steps of each.",
  "puzzle.round-the-block.hint.2":
    "After 6 steps to the right come 4 down. Put that loop below the first, and not inside it.",
  "puzzle.inside-or-out.title": "Inside or out?",
  "puzzle.inside-or-out.brief":
    "Only what is inside a loop is repeated. This program repeats too much, and that ends badly. Which commands should happen only once?",
  "puzzle.inside-or-out.hint.1":
    "The beast should go down once at the start, and up once at the end.",
  "puzzle.inside-or-out.hint.2":
    "Move `go(17)` above the loop, and `go(7)` below it. Can the loop then do with one `go`?",
  "puzzle.giant-steps.title": "Giant steps",
  "puzzle.giant-steps.brief":
    "A loop can stand inside another loop. The program climbs one giant step. Make it climb them all.",
  "puzzle.giant-steps.hint.1": "Everything that is there now must happen three times.",
  "puzzle.giant-steps.hint.2":
    "Put a new loop around both loops. In JavaScript, give its counter another name, such as `j`.",
  "puzzle.giant-steps.hint.2.blocks": "Put a new loop around both loops.",
  "puzzle.which-way.title": "Which way?",
  "puzzle.which-way.brief":
    "From now on, one program must work in several worlds. `isempty(7)` asks whether the cell above is free. The commands inside `if` run only when the answer is yes.",
  "puzzle.which-way.hint.1":
    "Look at both worlds. The program only knows what to do in one of them.",
  "puzzle.which-way.hint.2":
    "Add a second `if` below the first. It asks about cell 17, and goes there.",
  "puzzle.apple-alley.title": "Apple alley",
  "puzzle.apple-alley.brief":
    "The apples hang somewhere else in every world. An `if` inside a loop asks again after each step. `isfood(7)` asks whether there is an apple above.",
  "puzzle.apple-alley.hint.1": "After each step to the right, look up.",
  "puzzle.apple-alley.hint.2":
    "If there is an apple, go up and come down again. Both commands belong inside the `if`.",
  "puzzle.winding-path.title": "Winding path",
  "puzzle.winding-path.brief":
    "`else` says what to do when the answer is no. This path only ever leads to the right or down.",
  "puzzle.winding-path.hint.1": "If the cell on the right is not free, where must the path go on?",
  "puzzle.winding-path.hint.2": "Give the `if` an `else`, with `go(17)` inside it.",
  "puzzle.how-far.title": "How far?",
  "puzzle.how-far.brief":
    "Counting is no use here, because each tunnel has another length. A `while` loop repeats for as long as the answer to its question is yes.",
  "puzzle.how-far.hint.1": "Go right while the cell on the right is empty.",
  "puzzle.how-far.hint.2":
    "A second `while` loop climbs the shaft. After it, one step to the left is missing.",
  "puzzle.orchard.title": "The orchard",
  "puzzle.orchard.brief":
    "Now there are three choices: an apple above, an apple below, or onwards. `elif` asks a second question when the first answer was no. JavaScript writes `else if`.",
  "puzzle.orchard.brief.blocks":
    "Now there are three choices: an apple above, an apple below, or onwards. `elif` asks a second question when the first answer was no. The largest `if` block has it.",
  "puzzle.orchard.hint.1": "The program never looks down.",
  "puzzle.orchard.hint.2": "Between `if` and `else`, add a branch that asks `isfood(17)`.",
  "puzzle.mixed-menu.title": "Mixed menu",
  "puzzle.mixed-menu.brief":
    "Mice are tasty too, but ogres are not. `isweaker(17)` asks for a mouse below. `or` joins two questions, and says yes if either does. JavaScript writes `||`.",
  "puzzle.mixed-menu.brief.blocks":
    "Mice are tasty too, but ogres are not. `isweaker(17)` asks for a mouse below. `or` joins two questions, and says yes if either does.",
  "puzzle.mixed-menu.hint.1": "The beast does the same thing for a mouse as for an apple.",
  "puzzle.mixed-menu.hint.2": "Change the question to `isfood(17) or isweaker(17)`.",
  "puzzle.signpost.title": "The signpost",
  "puzzle.signpost.brief":
    "The apple at the start shows which way to turn at the end. By then your beast cannot see it, so it must remember. A variable is a name that keeps a value, like `way` here.",
  "puzzle.signpost.hint.1": "Look for the apple before the beast starts to walk.",
  "puzzle.signpost.hint.2": "If there is food on cell 7, set `way` to 7.",
  "puzzle.fuel-gauge.title": "Fuel gauge",
  "puzzle.fuel-gauge.brief":
    "`energy()` is a number that changes as you walk. The flag is always above the cell where your beast has exactly 10 left. Compare numbers with `>`, `<` or `==`.",
  "puzzle.fuel-gauge.hint.1": "Run the program, and read what it prints.",
  "puzzle.fuel-gauge.hint.2": "Walk while `energy() > 10`. Then go up.",
  "puzzle.count-the-apples.title": "Count the apples",
  "puzzle.count-the-apples.brief":
    "The flag is as many steps up as there are apples. A variable can count: `count = count + 1` makes it one larger.",
  "puzzle.count-the-apples.hint.1": "Add one to `count` inside the loop, each time the beast eats.",
  "puzzle.count-the-apples.hint.2":
    "A loop can run `count` times. Climb with it, and then step to the right.",
  "puzzle.to-and-fro.title": "To and fro",
  "puzzle.to-and-fro.brief":
    "The beast must turn round after each row. A variable's new value can be calculated from its old one. Which sum turns 13 into 11, and 11 into 13?",
  "puzzle.to-and-fro.hint.1": "What is 11 + 13?",
  "puzzle.to-and-fro.hint.2": "At the end of the outer loop, set `way` to `24 - way`.",
  "puzzle.snail-shell.title": "Snail shell",
  "puzzle.snail-shell.brief":
    "A variable can count down, too. The apples tell you how long the first side is. Each side after it is one step shorter.",
  "puzzle.snail-shell.hint.1":
    "Take one from `side`, and go down `side` times. Do the same for left, up and right.",
  "puzzle.snail-shell.hint.2": "Repeat those four sides while `side > 0`.",
  "puzzle.new-tricks.title": "New tricks",
  "puzzle.new-tricks.brief":
    "A function is a command that you make yourself. Your beast already knows `fetch()`. Teach it `dodge()`, which takes it round an ogre and back to the road.",
  "puzzle.new-tricks.hint.1": "Copy the shape of `fetch`, above the loop, and call it `dodge`.",
  "puzzle.new-tricks.hint.2": "Up, right, right and down will do. Two diagonal steps are quicker.",
  "puzzle.slide.title": "Slide",
  "puzzle.slide.brief":
    "`slide()` can only slide to the right. Give it a parameter: a variable in its brackets, which gets its value at each call. Then one function slides every way.",
  "puzzle.slide.hint.1": "Write `slide(way)` in the first line, and use `way` in place of each 13.",
  "puzzle.slide.hint.2": "Call it once for each stretch: `slide(13)`, `slide(17)`, and so on.",
  "puzzle.treasure-map.title": "Treasure map",
  "puzzle.treasure-map.brief":
    "A list holds several values in order, such as `[13, 17, 11]`. A `for` loop can go through them one by one. Write the whole route as one list.",
  "puzzle.treasure-map.hint.1": "The turns are the same in every world. There are eight stretches.",
  "puzzle.treasure-map.hint.2":
    "Go through your list with `for`, and call `slide(way)` inside the loop.",
  "puzzle.good-nose.title": "A good nose",
  "puzzle.good-nose.brief":
    "A function can give an answer, with `return`. `sniff()` should answer with the cell of the next apple, but it only sniffs to the right.",
  "puzzle.good-nose.hint.1":
    "The next apple is on one of eight cells: 6, 7, 8, 11, 13, 16, 17 or 18.",
  "puzzle.good-nose.hint.2":
    "Go through a list of those cells. Return the first for which `isfood(cell)` is true.",
  "puzzle.way-home.title": "The way home",
  "puzzle.way-home.brief":
    "Once the apples are gone, so is the trail! A list can grow while the program runs. Note each step in `steps`, and then walk them backwards.",
  "puzzle.way-home.hint.1":
    "`steps.append(way)` adds a step, and JavaScript writes `push`. `steps.pop()` takes the last one out again.",
  "puzzle.way-home.hint.2":
    "The opposite of a step is `24 - step`. At the start, one more step to the left leads to the flag.",
  "puzzle.round-by-round.title": "Round by round",
  "puzzle.round-by-round.brief":
    "In the real arena, the game has the loop. It calls your function `act` once in every round, and `act` makes exactly one move. Cross the orchard in that way.",
  "puzzle.round-by-round.hint.1": "You need no loop. Decide only what to do now.",
  "puzzle.round-by-round.hint.2":
    "If there is an apple above, go up. Otherwise, if there is one below, go down. Otherwise go right.",
  "puzzle.look-both-ways.title": "Look both ways",
  "puzzle.look-both-ways.brief":
    "These ogres move! Each takes one step after you have taken yours. Think about where it could be next, and wait with `go(12)` until it is safe.",
  "puzzle.look-both-ways.hint.1":
    "An ogre on cell 13 is in your way. From which other cells could one step there?",
  "puzzle.look-both-ways.hint.2":
    "Rest if `isstronger` is true for 8, 13 or 18. Otherwise go right.",
  "puzzle.bait.title": "Bait",
  "puzzle.bait.brief":
    "Without apples you starve, but some are bait: an ogre pounces on anyone who steps next to it. Take an apple only if it is there `and` it is `not` guarded.",
  "puzzle.bait.hint.1": "When the apple is on cell 8, on which cell is its guard?",
  "puzzle.bait.hint.2": "Ask `isfood(8) and not isstronger(3)`. JavaScript writes `&&` and `!`.",
  "puzzle.no-turning-back.title": "No turning back",
  "puzzle.no-turning-back.brief":
    "This beast forgets where it came from, and dithers. A variable outside `act` keeps its value from round to round. Remember the way back, and never take it.",
  "puzzle.no-turning-back.hint.1": "After a step to `cell`, the way back is `24 - cell`.",
  "puzzle.no-turning-back.hint.2":
    "Store that in a variable `back`, and skip the cell that equals it. In Python, `act` starts with `global back`.",
  "puzzle.best-bite.title": "The best bite",
  "puzzle.best-bite.brief":
    "A good program gives each move a score, and takes the best. An apple gives 5 energy, and these mice give 10. There is only just time to grow big enough.",
  "puzzle.best-bite.hint.1": "`act` is finished. It is `score` that knows nothing about mice.",
  "puzzle.best-bite.hint.2": "Make `score` return 10 if `isweaker(cell)` is true.",
  "puzzle.far-sight.title": "Far sight",
  "puzzle.far-sight.brief":
    "Your beast sees all 25 cells, and not only its neighbours. Find an apple that is two steps away, and head for it. A cell's number, divided by 5 and rounded down, is its row.",
  "puzzle.far-sight.hint.1":
    "Go through the cells 0 to 24 until you find food. Your beast is in row 2.",
  "puzzle.far-sight.hint.2":
    "The apple is always to the right. Go to 8 if its row is less than 2, to 18 if it is more, and otherwise to 13.",
  "puzzle.dress-rehearsal.title": "Dress rehearsal",
  "puzzle.dress-rehearsal.brief":
    "This is like the real arena: it has no walls, and whoever leaves on one side comes back on the other. Put together all that you know. Your program can then be handed in for the class's match.",
  "puzzle.dress-rehearsal.hint.1":
    "Score the eight neighbours, as in “The best bite”. Give many minus points to a cell that has an ogre on it or beside it.",
  "puzzle.dress-rehearsal.hint.2":
    "Give a point for each apple beside a cell. The cells beside `cell` are 1, 4, 5 and 6 more or less than it.",
  "puzzle.dress-rehearsal.hint.3":
    "A round allows only about 100 questions. The example reads all 25 cells at once: `*` is an apple, `<` a mouse and `>` an ogre.",
} as const;
