// Bites a weaker neighbour, or else heads for the nearest food. It keeps away from stronger beasts.
const STEPS = [7, 11, 13, 17, 6, 8, 16, 18];
let heading = 13;

function stepsBetween(a, b) {
  return Math.max(Math.abs((a % 5) - (b % 5)), Math.abs(Math.floor(a / 5) - Math.floor(b / 5)));
}

function act(view) {
  const sight = view.beast.sight;
  const cellsWith = (mark) => [...Array(25).keys()].filter((cell) => sight[cell] === mark);
  const food = cellsWith("*");
  const threats = cellsWith(">");
  if (Math.random() < 0.1) heading = STEPS[Math.floor(Math.random() * 4)];

  function worth(step) {
    if (">=?".includes(sight[step])) return -100;
    let score = sight[step] === "<" ? 8 : 0;
    score -= 3 * Math.min(3, ...food.map((cell) => stepsBetween(step, cell)));
    score -= 10 * threats.filter((cell) => stepsBetween(step, cell) < 2).length;
    return score + (STEPS.indexOf(step) < 4 ? 1 : 0) + (step === heading ? 0.5 : 0);
  }

  go(STEPS.reduce((best, step) => (worth(step) > worth(best) ? step : best)));
}
