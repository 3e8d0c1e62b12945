// Looks all the way round for an enemy, turns to it and fires.
// Angles are in radians: 3.14 is half a circle.
function act(view) {
  for (let angle = -3.14; angle < 3.14; angle += 0.04) {
    const seen = searchobj(angle);
    if (isworm(seen) && !sameteam(seen)) {
      print("I see", seen.name);
      turn(angle);
      while (getap(me()) >= 30) fire();
      break;
    }
  }
}
