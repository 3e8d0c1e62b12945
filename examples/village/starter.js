// act is called once a second. This sends an idle worker to harvest, or else makes something.
function act(view) {
  if (view.tick % 3 !== 0) return null;
  // A harvest names a list of units, and a production names one.
  const isIdle = (id) => view.units[id].orders.length === 0;
  const commands = legal();
  const harvests = commands.filter((one) => one.type === "harvest" && isIdle(one.units[0]));
  const products = commands.filter((one) => one.type === "produce" && isIdle(one.unit));
  if (view.tick % 60 === 0) print("Stock:", view.me.stock);
  const choices = harvests.length > 0 ? harvests : products;
  return choices[Math.floor(Math.random() * choices.length)];
}
