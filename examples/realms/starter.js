// act is called again after each command. Returning nothing ends your turn.
const WANTED = ["capture", "attack", "collect", "recruit", "move"];

function act(view) {
  const commands = legal();
  for (const kind of WANTED) {
    const choices = commands.filter((command) => command.type === kind);
    if (choices.length > 0) return choices[Math.floor(Math.random() * choices.length)];
  }
  print("Stars left:", view.me.stars);
}
