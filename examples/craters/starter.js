// Fires at the nearest enemy. It ignores hills and wind: can you do better?
function act(view) {
  const mine = view.worms[view.turn.worm];
  const enemies = Object.values(view.worms).filter((worm) => worm.seat !== mine.seat);
  const [target] = enemies.sort((a, b) => Math.abs(a.x - mine.x) - Math.abs(b.x - mine.x));
  const dx = target.x - mine.x;
  print("Aiming at", target.name, "with wind", view.wind);
  // 0 degrees is right, and 90 is up.
  const angle = dx > 0 ? 45 : 135;
  const power = Math.min(100, 1 + 3 * Math.sqrt(Math.abs(dx)));
  return { type: "fire", weapon: "bazooka", angle, power };
}
