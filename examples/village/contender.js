// Hires workers, builds houses, farms and barracks, and attacks once it has an army.
// It finds its kinds by what they do, so it plays more than one economy.
const LIMITS = { worker: 14, farm: 5, barracks: 2, soldier: 40 };
const ARMY = 16;

function readLevel() {
  const { economy, homes, deposits } = level();
  const { kinds, resources } = economy;
  const roles = kinds.map(({ behaviour, makes, houses, harvests }) => {
    if (behaviour === "soldier") return "soldier";
    if (makes.some(({ kind }) => kinds[kind].behaviour === "soldier")) return "barracks";
    if (behaviour === "farm") return houses > 0 ? "house" : "farm";
    return harvests.length > 1 ? "worker" : "other";
  });
  // It gathers what the first kind of each role costs.
  const used = Object.keys(LIMITS).flatMap((role) => kinds[roles.indexOf(role)] ?? []);
  const isNeeded = resources.map((_, index) => used.some(({ price }) => price[index] > 0));
  return { roles, isNeeded, homes, deposits };
}

const { roles, isNeeded, homes, deposits } = readLevel();

// Sends an idle worker to the scarcest resource. Now and then it takes one from the most plentiful.
function putToWork({ me, units, tick }, workers, commands) {
  const plenty = (order) => {
    const resource = deposits[order.at];
    return me.stock[resource] + 40 * me.balance[resource] + (isNeeded[resource] ? 0 : 9999);
  };
  const harvests = commands.filter(({ type }) => type === "harvest");
  const [scarce] = harvests.sort((a, b) => plenty(a) - plenty(b));
  if (!scarce) return null;
  const isSpare = (order) => order.type === "harvest" && plenty(order) > plenty(scarce) + 200;
  let chosen = workers.filter((id) => units[id].orders.length === 0);
  if (chosen.length === 0 && tick % 10 === 0)
    chosen = workers.filter((id) => isSpare(units[id].orders[0]));
  return chosen.length > 0 ? { ...scarce, units: [chosen[0]] } : null;
}

function act(view) {
  if (view.tick % 2 !== 0) return null;
  const { me, units } = view;
  const mine = Object.keys(units)
    .map(Number)
    .filter((id) => units[id].owner === me.seat);
  const idle = mine.filter((id) => units[id].orders.length === 0);
  const planned = mine.flatMap((id) => units[id].orders.map((order) => roles[order.kind]));
  const held = [...mine.map((id) => roles[units[id].kind]), ...planned];
  const count = (role) => held.filter((one) => one === role).length;
  const commands = legal();

  const soldiers = idle.filter((id) => roles[units[id].kind] === "soldier");
  const rivals = homes.filter((_, seat) => seat !== me.seat && view.fell[seat] === null);
  if (
    soldiers.length >= ARMY &&
    rivals.length > 0 &&
    commands.some(({ type }) => type === "attack")
  ) {
    const known = Object.values(view.landmarks).map((building) => building.at);
    return {
      type: "attack",
      units: soldiers,
      at: Math.min(...(known.length > 0 ? known : rivals)),
    };
  }

  const workers = mine.filter((id) => roles[units[id].kind] === "worker");
  const work = putToWork(view, workers, commands);
  if (work) return work;
  const room = me.population;
  let wanted = Object.keys(LIMITS).filter((role) => count(role) < LIMITS[role]);
  if (room && room.room - room.used < 3 && !planned.includes("house")) wanted = ["house"];
  else if (Math.min(...me.balance) < 0 && !planned.includes("farm")) wanted = ["farm"];
  else if (count("farm") < 3) wanted = wanted.filter((role) => role !== "barracks");
  return commands.find(
    (command) =>
      command.type === "produce" &&
      (idle.includes(command.unit) || "at" in command) &&
      wanted.includes(roles[command.kind]),
  );
}
