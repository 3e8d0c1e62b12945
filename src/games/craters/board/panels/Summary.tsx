import type { JSX } from "preact";
import { Chart } from "../../../../sdk/board/panels/Chart.tsx";
import { SeatTable } from "../../../../sdk/board/panels/SeatTable.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { hpOf } from "../../rules/world.ts";
import type { Props } from "../types.ts";
import { BestShotReplay } from "./BestShotReplay.tsx";

export function Summary(board: Props): JSX.Element {
  const { transition, players, say } = board;
  const { view } = transition;
  const columns = (["damage", "knockouts", "drownings"] as const).map((name) => ({
    title: say(`summary.${name}`),
    of: (seat: number) => at(view.teams, seat).record[name],
  }));
  const lines = players.map(({ label }, seat) => ({
    label,
    seat,
    values: [...Object.values(view.history).map((hp) => at(hp, seat)), hpOf(view, seat)],
  }));
  return (
    <>
      {view.bestShot && <BestShotReplay board={board} shot={view.bestShot} />}
      <SeatTable players={players} columns={columns} />
      <Chart title={say("summary.chart")} lines={lines} first={0} last={view.round} />
    </>
  );
}
