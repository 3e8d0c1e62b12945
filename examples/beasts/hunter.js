// Bites a weaker neighbour, or else eats, or else walks on.
const STEPS = [13, 17, 7, 11, 8, 18, 6, 16];

function bewege(text) {
  const view = text.split(";")[1];
  for (const wanted of ["<", "*"]) {
    for (const cell of STEPS) {
      if (view[cell] === wanted) return cell;
    }
  }
  return view[13] === "." ? 13 : 17;
}
