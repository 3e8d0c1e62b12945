// Works out rocket shots that allow for gravity and wind, and fires the one with the clearest path.
const { figures, edges } = level();
const { gravity, fastest } = figures;

// Each row lists where ground starts and ends. Craters are not counted.
function isGround(x, y) {
  return (edges[Math.floor(y)] ?? []).filter((edge) => edge <= x).length % 2 === 1;
}

// Returns the badness of a shot that arrives after so many steps, and its speeds.
function shot(mine, target, steps, wind) {
  const [x, y] = [mine.x, mine.y - 4];
  const dropAfter = (step) => (step * (step + 1)) / 2;
  const vx = (target.x - x - wind * dropAfter(steps)) / steps;
  const vy = (target.y - y - gravity * dropAfter(steps)) / steps;
  if (Math.hypot(vx, vy) > fastest) return { badness: 9999, vx, vy };
  for (let step = 3; step < steps; step += steps / 10) {
    const hitX = x + vx * step + wind * dropAfter(step);
    const hitY = y + vy * step + gravity * dropAfter(step);
    if (isGround(hitX, hitY))
      return { badness: Math.abs(hitX - target.x) + Math.abs(hitY - target.y), vx, vy };
  }
  return { badness: target.hp / 100, vx, vy };
}

function act(view) {
  const mine = view.worms[view.turn.worm];
  const enemies = Object.values(view.worms).filter((worm) => worm.seat !== mine.seat);
  enemies.sort((a, b) => Math.abs(a.x - mine.x) - Math.abs(b.x - mine.x));
  const wind = (view.wind / 12) * gravity;
  const shots = enemies
    .slice(0, 3)
    .flatMap((target) => [30, 60, 90, 120, 160].map((steps) => shot(mine, target, steps, wind)));
  const [{ vx, vy }] = shots.sort((a, b) => a.badness - b.badness);
  const angle = (Math.atan2(-vy, vx) * 180) / Math.PI;
  const power = Math.max(1, Math.min(100, (100 * Math.hypot(vx, vy)) / fastest));
  return { type: "fire", weapon: "bazooka", angle, power };
}
