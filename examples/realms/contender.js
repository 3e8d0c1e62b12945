// Takes the most valuable legal command. Soldiers march on castles, or else explore.
const WORTH = {
  capture: 9,
  upgrade: 8,
  attack: 7,
  besiege: 6,
  collect: 5,
  move: 4,
  recruit: 3,
  research: 2,
};

function least(items, measure) {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

function bestMove(view, moves) {
  const { size, castles, terrain, me } = view;
  let goals = Object.keys(castles)
    .filter((cell) => castles[cell].owner !== me.seat)
    .map(Number);
  if (goals.length === 0)
    goals = [...Array(size * size).keys()].filter(
      (cell) => cell % 5 === 0 && terrain[cell] === "?",
    );
  if (goals.length === 0) goals = [0];
  const steps = (a, b) =>
    Math.max(
      Math.abs((a % size) - (b % size)),
      Math.abs(Math.floor(a / size) - Math.floor(b / size)),
    );

  // One soldier is moved at a time, which keeps each call short.
  const soldier = moves[0].from;
  const goal = least(goals, (cell) => steps(soldier, cell));
  return least(
    moves.filter((move) => move.from === soldier),
    (move) => steps(move.to, goal),
  );
}

function act(view) {
  const commands = legal().filter((command) => command.type in WORTH);
  if (commands.length === 0) return null;
  const best = least(commands, (command) => -WORTH[command.type]);
  if (best.type !== "move") return best;
  return bestMove(
    view,
    commands.filter((command) => command.type === "move"),
  );
}
