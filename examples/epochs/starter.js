// act is called once a second. This picks a start, and lets the tower run itself.
// It never sends out an army: look for "deploy" in legal().
function act(view) {
  if (view.step % 10 !== 0) return null;
  for (const command of legal()) {
    if (command.type === "choose" && view.seats[view.seat].start === null) return command;
    if (command.type === "automate" && command.on) {
      print("Switching on", command.duty);
      return command;
    }
  }
}
