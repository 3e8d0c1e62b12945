import type { JSX } from "preact";
import { Badge } from "../../../../sdk/board/players.tsx";
import type { View } from "../../rules/types.ts";
import type { Props } from "../types.ts";

export function Hud({ view, players, say }: Props & { view: View }): JSX.Element {
  return (
    <div class="hud">
      <span class="chip">{say("board.round", { round: view.round, rounds: view.rounds })}</span>
      {view.teams.map(
        ({ hp }, seat) =>
          hp > 0 && (
            <span
              key={seat}
              class="chip"
              role="img"
              aria-label={say("board.team", { name: players[seat]?.label ?? "", hp })}
            >
              <Badge seat={seat} /> {hp}
            </span>
          ),
      )}
    </div>
  );
}
