// Called each round with "energy;view;world;@". Return a cell of the view, or "?" to hide.
//    0  1  2  3  4
//    5  6  7  8  9
//   10 11 12 13 14
//   15 16 17 18 19
//   20 21 22 23 24
function bewege(text) {
  const [energy, view] = text.split(";");
  console.log("energy", energy);
  if (view[7] === "*") return 7;
  return 13;
}
