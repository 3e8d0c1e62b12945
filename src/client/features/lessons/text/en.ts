/** Code stands between backticks, and the label of a button between asterisks. */
export const lessonMessages = {
  title: "Lesson plans",
  about:
    "Six lessons of 45 minutes take a class from its first command to a match of all its programs on the projector. They suit pupils from about 12, alone or in pairs. You need not program.",
  lesson: "Lesson {number}: {unit}",
  plan: "Plan",
  handout: "Handout",
  solutions: "Solutions",
  all: "All lessons",
  print: "Print",
  "start.title": "Before the first lesson",
  "start.1":
    "On the home page, press *class.create*. Under *teach.tab.settings*, copy the teacher's link and keep it.",
  "start.2":
    "Solve the first few puzzles yourself. That takes ten minutes, and is the best preparation.",
  "start.3":
    "Blocks suit beginners and phones in lessons 1 to 4. Lessons 5 and 6 are typed, in Python or JavaScript, so keyboards help. If you have no preference, choose Python.",
  "start.4":
    "Each arena round puts the whole class into one match. Five classes can then have a lesson on one day within the free quota.",
  "plan.idea": "The idea, in plain words",
  "plan.prepare": "Prepare",
  "plan.timings": "The lesson",
  "plan.minutes": "{from}–{to} min",
  "plan.trouble": "Where pupils get stuck",
  "plan.puzzles": "Puzzles for everyone",
  "plan.extra": "For quick pupils, or as homework",
  "plan.answer": "A good answer:",
  "plan.homework": "Homework",
  "prepare.set":
    "In your class, open *teach.tab.tasks*, press *tasks.set*, and set the unit “{unit}”.",
  "prepare.print": "Print a handout for each pupil, and the solutions for yourself.",
  "step.join": "Join",
  "step.return": "Come back in",
  "step.play": "Play by hand",
  "step.opener": "Without devices",
  "step.show": "Solve one together",
  "step.work": "Puzzles",
  "step.share": "Read a solution",
  "step.handIn": "Hand in",
  "step.arena": "The arena",
  "step.contest": "Was it luck?",
  "step.close": "Last question",
  "do.join":
    "Press *teach.projector*. Pupils scan or type the code, and write their personal code on their handout. They need it next week.",
  "do.return":
    "Put the code on the projector. A pupil on another device enters their personal code, or their nickname, which you then approve.",
  "do.play":
    "On the tab *teach.tab.lesson*, choose Beast Arena, leave everyone in one match, and press *teach.start*. Press *teach.project*. A match takes about three and a half minutes. Then press *teach.end*, and promise: in lesson 6, your programs will play this for you.",
  "do.show":
    "Open “{title}” on the projector. Have the class predict what the program will do, and then press *puzzle.run*. Let pupils tell you what to change.",
  "do.work":
    "Pupils work through the puzzles. On the tab *teach.tab.tasks*, visit whoever is under *tasks.needsHelp*. Ask “Which line was lit when it went wrong?” before you point to *puzzle.hint*. If many have the *tasks.commonError*, stop and discuss it.",
  "do.share":
    "In the grid, tap a solved puzzle and press *tasks.project*. Ask another pupil to explain it line by line. Is there a shorter way?",
  "do.handIn":
    "Pupils open *class.program*, choose Beast Arena and their language, paste their program from “{title}” or keep the starter, and press *class.handIn*.",
  "do.arena":
    "On the tab *teach.tab.lesson*, choose Beast Arena and leave everyone in one match. Leave *teach.programs* on, press *teach.start*, and then *teach.project*. Whoever has handed in nothing plays by hand. Press *teach.end* afterwards.",
  "do.contest":
    "Below *teach.start*, press the button that runs the handed-in programs against each other. The server plays ten matches at once, and shows a table. Is the winner the same?",
  "handout.name": "Name",
  "handout.code": "My personal code",
  "handout.words": "New words",
  "handout.cells": "Your beast stands on 12. The other numbers say where it goes or looks.",
  "handout.puzzles": "Colour in your stars",
  "handout.plan": "Plan “{title}” here before you try it",
  "handout.extra": "Extra",
  language: "Language",
  "solutions.about":
    "Each of these earns three stars. Pupils may find other solutions that are just as good, and the server decides.",
  "solutions.locked":
    "Solutions are for teachers. Open your class with the teacher's link in this tab, and then come back here. If you have no class yet, press *class.create* on the home page.",
  "solutions.hints": "What to ask or say",
  "sequence.aim":
    "Pupils write commands in order, predict what they do, and find a mistake by watching the program run.",
  "sequence.idea":
    "A program is a list of commands. The computer carries them out from the top, exactly as written, and never guesses what was meant. `go(13)` is one command: `go` says what to do, and the number says where. Mistakes are normal, and finding them is most of the work.",
  "sequence.opener":
    "Be a robot. Pupils get you from your desk to the door, using only “step”, “turn left” and “turn right”. Write all their commands on the board first, and then obey them literally, even towards a wall. Let the class mend the list.",
  "sequence.trouble.1":
    "They take 13 for a distance or a fixed place. It means “the cell on my right”, wherever the beast is. Point to the numbers on the handout.",
  "sequence.trouble.2":
    "They expect the beast to go on from where it stopped. Every run starts from the beginning, so the program must hold the whole way.",
  "sequence.question":
    "Two programs have the same commands, in another order. Do they do the same? Give an example.",
  "sequence.answer":
    "Not always. “Right, then up” and “up, then right” end on the same cell, but pass different cells, and one may hit a wall.",
  "sequence.word.1": "Program: a list of commands that a computer follows.",
  "sequence.word.2": "Sequence: the order of the commands, from top to bottom.",
  "sequence.word.3": "Bug: a mistake in a program.",
  "loops.aim":
    "Pupils find a repeating pattern, write it once inside a loop, and tell what is inside a loop from what comes after it.",
  "loops.idea":
    "A loop says “do this so many times”. In Python, `for i in range(4):` means four times, and the indented lines below it are what is repeated. JavaScript puts them between curly brackets. The `i` only counts, and can be ignored today.",
  "loops.opener":
    "Write “clap, clap, stamp” on the board four times, and have the class perform it. Ask for the shortest way to write it. Then add “jump” once at the end, and ask how to show that it is not repeated.",
  "loops.trouble.1":
    "A command is inside the loop when it should be after it, or the reverse. In Python, only the spaces at the start of the line decide that.",
  "loops.trouble.2":
    "They count cells in place of steps, and are off by one. Have them count the hops with a finger.",
  "loops.question":
    "A loop runs 3 times. Inside it is a loop that takes 4 steps. How many steps is that, and why is it better than writing them out?",
  "loops.answer": "Twelve. It is shorter to read, and to go further you change one number.",
  "loops.word.1": "Loop: commands that are repeated.",
  "loops.word.2": "Body: the commands inside a loop.",
  "loops.word.3": "Nested loop: a loop inside another loop.",
  "conditions.aim":
    "Pupils write one program that works in several worlds, because it asks before it acts.",
  "conditions.idea":
    "A condition is a question with the answer yes or no, such as `isfood(7)`: is there an apple above? `if` carries out its commands only for a yes, and `else` only for a no. `while` asks again and again, and repeats until the answer is no. From today, each puzzle has several worlds, so a memorised path fails.",
  "conditions.opener":
    "Give orders with conditions: “If you wear something blue, stand up. Else, fold your arms.” Then: “While my hand is up, tap the table.” Ask why one order made people do different things, and how they knew when to stop.",
  "conditions.trouble.1":
    "“But it worked!” It worked in one world. Have them look at the world in which it failed. The server also tries new worlds on each hand-in.",
  "conditions.trouble.2":
    "An `if` asks once, at the moment when its line runs. To ask after every step, it must be inside the loop.",
  "conditions.question": "When do you need `while`, and when is a loop that counts enough?",
  "conditions.answer":
    "Counting is enough if you know the number beforehand. `while` is for when you only know what to stop at.",
  "conditions.word.1": "Condition: a question whose answer is yes (true) or no (false).",
  "conditions.word.2": "`if` and `else`: do one thing for yes, and another for no.",
  "conditions.word.3": "`while`: repeat for as long as the answer is yes.",
  "variables.aim":
    "Pupils store a value under a name, change it, and use it later to count, remember and calculate.",
  "variables.idea":
    "A variable is a labelled box that holds one value. `count = 0` puts 0 into the box called `count`. The sign means “becomes”, and not “equals”, so `count = count + 1` takes the value out, adds one, and puts the result back. `print(count)` shows what is in the box.",
  "variables.opener":
    "Draw a box labelled “count” on the board, with 0 in it. Walk along a row of pupils. For each pencil case, a pupil rubs the number out and writes the next. At the end, take “count” steps. Ask where the old numbers went.",
  "variables.trouble.1":
    "`count = 0` is inside the loop, so the count starts again every time. It belongs before the loop.",
  "variables.trouble.2":
    "They calculate `count + 1` and expect `count` to change. Only `=` changes a variable. To compare, write `==`.",
  "variables.question":
    "A program runs `a = 3`, then `a = a + 2`, then `a = a * 2`. What is in `a` after each line?",
  "variables.answer":
    "3, then 5, then 10. Each line uses the value from the line before, and replaces it.",
  "variables.word.1": "Variable: a name for a value that can change.",
  "variables.word.2": "Assignment: `=` puts a new value into a variable.",
  "variables.word.3": "Counter: a variable that goes up by one each time.",
  "functions.aim":
    "Pupils name a group of commands, give it a parameter, go through a list, and write their first program for the arena.",
  "functions.idea":
    "A function is a recipe with a name. `def dodge():` only writes the recipe down, and `dodge()` carries it out. A parameter is a blank in the recipe, filled in at each use. A list, such as `[7, 13]`, keeps several values in order. In the arena, the game calls the pupil's function `act` once a round. From today pupils type, and have no blocks.",
  "functions.opener":
    "Agree that “chorus” means “stand up, turn round, sit down”, and call it twice. Then agree on “clap(number)”, and call clap(2) and clap(5). Finally write [1, 3, 2], and say “clap for each of these”.",
  "functions.trouble.1":
    "They define a function and never call it, so nothing happens. In Python it must also be defined above the place where it is first used.",
  "functions.trouble.2":
    "Typing brings missing colons, brackets and indentation. The error names the line, so have them read it aloud. Pair those who used blocks with those who typed.",
  "functions.question":
    "You use `dodge()` in five places, and find a bug in it. How many places must you mend, and why?",
  "functions.answer":
    "One. The commands are written only in the function, and every call uses them.",
  "functions.word.1":
    "Function: a group of commands with a name. You define it once, and call it often.",
  "functions.word.2": "Parameter: a value that you hand to a function, in its brackets.",
  "functions.word.3": "List: several values in order, such as `[7, 13, 17]`.",
  "strategy.aim":
    "Pupils combine rules into a program that plays by itself, send it against the class, and judge it by more than one match.",
  "strategy.idea":
    "A strategy is a set of rules, with an order of importance: stay away from ogres, then eat mice, then eat apples. A program can give each possible move a score, and take the best. No new syntax is needed today. Chance decides a lot in a single match, so programmers measure over many.",
  "strategy.opener":
    "Draw the 5 × 5 cells, with an apple on 7, an ogre on 2 and a mouse on 18. The class votes on the move. Collect the reasons as “if …, then …”, and put them in order of importance.",
  "strategy.trouble.1":
    "`act` reaches a second `go` in the same round. Use `elif` and `else`, or `return` after the first.",
  "strategy.trouble.2":
    "They change many things at once, and cannot tell what helped. Under *class.program*, *editor.try* plays the same 20 matches each time, so they can change one thing and compare.",
  "strategy.question": "A program wins one match. Is it the best? How could you find out?",
  "strategy.answer":
    "Not necessarily, since it may have started beside many apples. Play many matches, and compare the results.",
  "strategy.word.1": "Strategy: rules that say what to do, and which comes first.",
  "strategy.word.2": "Score: a number that says how good a move is.",
  "strategy.word.3": "Fair test: change one thing, and measure over many matches.",
  "strategy.homework":
    "Under *tasks.set*, choose *task.kind.duel*, with Beast Arena, the easy bot and 7 wins of 10. The solution to “{title}” is strong enough. Afterwards, *teach.tab.marks* has the marks of all six weeks.",
} as const;
