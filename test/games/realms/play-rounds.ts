import { planFromView } from "../../../src/games/realms/bots/hard.ts";
import { Random } from "../../../src/sdk/game/random.ts";

/** Plays a seat through the API as the `hard` bot would, until it is that seat's turn in `round`. */
export async function playRounds(player, round) {
  for (;;) {
    const { view, seat, version, status } = await player.read();
    if (status === "over" || (view.turn === seat && view.round >= round)) return view;
    if (view.turn !== seat) await player.read(`?after=${version}`);
    else {
      const [command = { type: "endTurn" }] = planFromView(
        view,
        seat,
        Random.seeded("test", version),
      );
      await player.send(command);
    }
  }
}
