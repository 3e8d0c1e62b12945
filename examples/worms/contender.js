// Picks a near and weak enemy, and allows for the drop of its shots. It walks closer if they do no harm.
const missed = new Set(); // These are the ids of my worms whose last shots did no harm.

// Turns the shorter way, until the worm faces along dx, dy.
function face(dx, dy) {
  let change = Math.atan2(dy, dx) - getdir(me());
  if (change < -Math.PI) change += 2 * Math.PI;
  if (Math.abs(change) > 0.02) turn(change);
}

function act(view) {
  const worm = me();
  const enemies = Object.values(view.worms).filter((one) => one.seat !== worm.seat);
  const cost = (one) => distance(one) + gethp(one) / 100;
  const [prey] = enemies.sort((a, b) => cost(a) - cost(b));
  const dx = prey.x - worm.x;

  // Low ground may be the shore, so it walks only on high ground.
  if (missed.has(worm.id) && distance(prey) > 1.5 && worm.y > 3.5) {
    missed.delete(worm.id);
    const heading = dx > 0 ? 0 : Math.PI;
    if (legal().some((one) => one.type === "move" && one.heading === heading))
      return { type: "move", heading, steps: 4 };
  }

  face(dx, prey.y + 0.8 * prey.radius - worm.y);
  while (getap(me()) >= 30 && gethp(prey) > 0) fire();
  if (gethp(prey) === prey.hp) missed.add(worm.id);
}
