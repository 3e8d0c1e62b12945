import type { JSX } from "preact";
import { Picture } from "../../../../sdk/board/panels/Action.tsx";
import type { View } from "../../rules/types.ts";
import { ART } from "../art.ts";
import type { Say } from "../types.ts";

export function Hud({ view: { me, round, rounds }, say }: { view: View; say: Say }): JSX.Element {
  return (
    <div class="hud">
      {me && (
        <span
          class="chip"
          role="img"
          aria-label={say("board.stars", { stars: me.stars, income: me.income })}
        >
          <Picture svg={ART.star} />
          {me.stars} <small>+{me.income}</small>
        </span>
      )}
      <span class="chip">{say("board.round", { round, rounds })}</span>
      {me && <span class="chip">{say("board.score", { score: me.score })}</span>}
      {me?.wave && (
        <span class="chip warning">
          {say("board.wave", {
            count: me.wave.monsters.length,
            direction: say(`direction.${me.wave.direction}`),
          })}
        </span>
      )}
    </div>
  );
}
