// Lets each tower run itself, settles free land early, and then attacks from all towers at once.
const SETTLE_WITH = 50;
const ATTACK_WITH = 150;
const NEIGHBOURS = level().sectors.map((sector) => sector.neighbours);
const claimed = {}; // This holds the step in which settlers were last sent to a sector.

function act(view) {
  const { seat, sectors, step } = view;
  if (view.phase === "choosing") return view.seats[seat].start === null ? legal()[0] : null;
  if (step % 5 !== 0) return null;
  const owners = sectors.map(({ tower }) => (tower ? tower.owner : null));
  const hostile = owners.findIndex((owner) => owner !== null && owner !== seat);
  const commands = [];
  const wanted = new Map(); // This says where each tower sends an army.
  for (const [sector, { tower, armies }] of sectors.entries()) {
    if (owners[sector] !== seat) continue;
    const { duties, men } = tower.inside;
    for (const duty of ["research", "build", "defend"])
      if (!duties[duty]) commands.push({ type: "automate", sector, duty, on: true });
    if (Object.keys(armies).join() === String(seat)) commands.push({ type: "withdraw", sector });
    const free = NEIGHBOURS[sector].find(
      (near) => owners[near] === null && step > (claimed[near] ?? -99) + 90,
    );
    if (free !== undefined && men >= SETTLE_WITH) {
      wanted.set(sector, free);
      claimed[free] = step;
    } else if (hostile >= 0 && men >= ATTACK_WITH && step % 60 === 0) {
      wanted.set(sector, hostile);
    }
  }
  // legal() offers each tower's best army of half its idle men.
  for (const command of wanted.size > 0 ? legal() : []) {
    if (command.type === "deploy" && wanted.get(command.sector) === command.to) {
      commands.push(command);
      wanted.delete(command.sector);
    }
  }
  return commands.slice(0, 30);
}
