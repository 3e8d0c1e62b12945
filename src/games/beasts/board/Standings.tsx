import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Chart } from "../../../sdk/board/panels/Chart.tsx";
import { colourOf, teamOf } from "../../../sdk/board/teams.ts";
import { ranksBy } from "../../../sdk/game/order.ts";
import { LETTERS } from "../rules/figures.ts";
import { describeDeath } from "./describe.ts";
import { BeastPicture, FlatPicture } from "./pictures.tsx";
import type { Props } from "./types.ts";

/** A chart with more lines than this is unreadable. */
const MAX_CHART_LINES = 6;

interface Row {
  seat: number;
  rank: number;
  energy: number;
  diedIn: number | null;
}

/** Returns the ranking in the round that the map shows, with the best beast first. */
function rowsOf({ transition: { view }, level, players, result }: Props): Row[] {
  const beasts = players.map((_, seat) => ({
    seat,
    energy: view.arena?.energies[seat] ?? level.figures.startEnergy,
    diedIn: view.arena?.diedIn[seat] ?? null,
  }));
  const ranks = result?.ranks ?? ranksBy(beasts.map(({ energy, diedIn }) => [energy, diedIn ?? 0]));
  return beasts
    .map((beast) => ({ ...beast, rank: ranks[beast.seat] ?? 0 }))
    .sort((a, b) => a.rank - b.rank);
}

export function EnergyChart(props: Props): JSX.Element | null {
  const { transition, level, players, seat: own, say } = props;
  const { chart } = transition.view;
  const rounds = useMemo(
    () => Object.values(chart).map((line) => line.split(",").map(Number)),
    [chart],
  );
  if (rounds.length === 0) return null;
  const lines = rowsOf(props)
    .filter(({ seat }, place) => place < MAX_CHART_LINES || seat === own)
    .map(({ seat }) => ({
      seat,
      label: players[seat]?.label ?? "",
      values: [level.figures.startEnergy, ...rounds.map((energies) => energies[seat] ?? 0)],
    }));
  const title = say(players.length > MAX_CHART_LINES ? "chart.leaders" : "chart.all");
  return <Chart title={title} lines={lines} first={0} last={rounds.length} />;
}

export function Standings(props: Props): JSX.Element {
  const { transition, players, seat: own, say } = props;
  const rows = rowsOf(props);
  const most = Math.max(1, ...rows.map(({ energy }) => energy));
  const latest = rows.find(({ diedIn }) => diedIn !== null)?.seat;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="beast-ranking" aria-label={say("board.ranking")} tabIndex={0}>
      <ol class={rows.length > 12 ? "crowded" : undefined}>
        {rows.map(({ seat, rank, energy, diedIn }) => (
          <li
            key={seat}
            class={diedIn === null ? undefined : "dead"}
            aria-current={seat === own}
            style={{
              "--side": `${teamOf(seat).bright}44`,
              backgroundSize: `${(100 * energy) / most}% 100%`,
            }}
          >
            <small>{rank}</small>
            <BeastPicture seat={seat} />
            <code style={{ background: colourOf(seat) }}>{LETTERS[seat]}</code>
            <bdi>{players[seat]?.label}</bdi>
            {diedIn === null ? (
              <b>{energy}</b>
            ) : (
              <FlatPicture name="ghost" label={say("board.diedIn", { round: diedIn })} />
            )}
          </li>
        ))}
      </ol>
      {latest !== undefined && (
        <p key={latest} class="latest-death">
          {describeDeath(props, latest, transition.view.arena?.eatenBy[latest] ?? null)}
        </p>
      )}
      <EnergyChart {...props} />
    </section>
  );
}
