import { setTimeout as sleep } from "node:timers/promises";

/** Plays a legal command for whichever of the players has one, waiting if need be. */
export async function playOne(players, random, id) {
  for (let tries = 0; tries < 600; tries++) {
    for (const player of random.shuffled(players)) {
      const legal = await player.legal();
      if (legal.length === 0) continue;
      const command = random.pick(legal);
      // In real time, the world may move on between asking and sending.
      const { status, body } = await player.trySend(command, { id });
      if (status === 200) return { token: player.token, id, command, version: body.version };
    }
    await sleep(100);
  }
  throw new Error("No player has a command that is accepted");
}

/** Waits for something that the server does by itself, for up to two minutes. */
export async function until(condition) {
  for (let tries = 0; tries < 2400; tries++) {
    if (await condition()) return;
    await sleep(50);
  }
  throw new Error(`Never came true: ${condition}`);
}
