import type { JSX } from "preact";
import { Badge } from "../../../../sdk/board/players.tsx";
import { Banner } from "../../../../sdk/board/ui/Banner.tsx";
import { BANNER } from "../banner.ts";
import { ScoreChart } from "../Summary.tsx";
import type { Props } from "../types.ts";

/** The scores, for whoever only watches. With `instead`, they stand in for a map that is all fog. */
export function Standings({ board, instead }: { board: Props; instead?: boolean }): JSX.Element {
  const { scene, players, say } = board;
  const { realms, history, round, rounds, me } = scene.view;
  const told = Object.values(history).at(-1);
  const table = (
    <table class="figures">
      <tbody>
        {realms.map(({ out, tally }, seat) => (
          <tr key={seat}>
            <th scope="row">
              <Badge seat={seat} /> <bdi>{players[seat]?.label}</bdi>
            </th>
            <td>
              {out
                ? say("board.out")
                : ((seat === me?.seat ? me : tally)?.score ?? told?.[seat] ?? "–")}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  if (!instead) {
    const fallen = me && realms[me.seat]?.out && scene.view.turn !== null;
    return (
      <>
        {table}
        <p class="realms-step">{say(fallen ? "board.fallen" : "hint.look")}</p>
      </>
    );
  }
  return (
    <div class="realms-gallery">
      <section class="page stack">
        <Banner art={BANNER}>
          <p>{say("board.round", { round, rounds })}</p>
        </Banner>
        <p class="notice">{say("board.fogged")}</p>
        {table}
        <ScoreChart {...board} />
      </section>
    </div>
  );
}
