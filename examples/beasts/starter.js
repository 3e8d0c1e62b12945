// act is called once a round. Your beast is on 12, and sees these cells:
//    0  1  2  3  4
//    5  6  7  8  9
//   10 11 12 13 14
//   15 16 17 18 19
//   20 21 22 23 24
function act(view) {
  print("energy", energy());
  if (isfood(7)) {
    go(7);
  } else {
    go(13);
  }
}
