/** Plays on through the API, marching on the rival, until the first seat can attack it. */
export async function marchToContact(match) {
  const [me, rival] = match.players;
  for (;;) {
    const { view } = await me.read();
    const goal = Number(
      Object.entries((await rival.read()).view.units).find(([, { owner }]) => owner === 1)[0],
    );
    const far = (cell) =>
      Math.hypot(
        (cell % view.size) - (goal % view.size),
        Math.floor(cell / view.size) - Math.floor(goal / view.size),
      );
    const legal = await me.legal();
    const wanted = legal.find(({ type, to }) => type === "attack" && view.units[to]?.owner === 1);
    if (wanted) return { view, wanted };
    const [move] = legal
      .filter((command) => command.type === "move")
      .sort((a, b) => far(a.to) - far(b.to));
    await me.send(move ?? { type: "endTurn" });
    if (!move) await rival.send({ type: "endTurn" });
  }
}
