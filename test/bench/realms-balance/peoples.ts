// Prints the balance of Realms' Peoples edition: node test/bench/realms-balance/peoples.ts
// With --ladder it plays each bot against the next weaker one instead.
import { parseArgs } from "node:util";
import { simulate } from "../../../src/cli/simulation.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { PEOPLES, SOLDIER_KINDS, TECH_NAMES } from "../../../src/games/realms/rules/kinds.ts";
import { entries } from "../../../src/sdk/game/grid.ts";
import { table } from "../support/report.ts";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "900" },
    seed: { type: "string", default: "figures" },
    options: { type: "string", default: "{}" },
    ladder: { type: "boolean", default: false },
  },
});
const games = Number(values.games);
const options = { edition: "peoples", ...JSON.parse(values.options) };
const seatsFor = (...names) => names.map((name) => ({ bot: realms.bots[name] }));
const mean = (numbers) => numbers.reduce((sum, one) => sum + Number(one), 0) / numbers.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const withError = (share, count) =>
  `${percent(share)} ± ${(100 * Math.sqrt((share * (1 - share)) / count)).toFixed(1)}`;

/** Rivals have met once one of them sees a soldier or some territory of the other. */
function haveMet({ realms: seats, units, territory }) {
  return seats.some(({ explored }, seat) => {
    const isRival = (owner) => owner !== null && owner !== seat;
    return (
      entries(units).some(([cell, { owner }]) => explored[cell] === "1" && isRival(owner)) ||
      [...territory].some((mark, cell) => explored[cell] === "1" && mark !== "." && isRival(+mark))
    );
  });
}

function ladder() {
  const pairs = [
    ["medium", "easy"],
    ["hard", "medium"],
    ["hell", "hard"],
    ["hard", "easy"],
  ];
  const rows = pairs.map((names) => {
    const { wins } = simulate(realms, seatsFor(...names), { games, seed: values.seed, options });
    return {
      Match: names.join(" against "),
      "The first named wins": withError(wins[0] / games, games),
    };
  });
  table("Bots", rows);
}

function duels() {
  const seats = [];
  const meetings = [];
  let bought = [new Set(), new Set()];
  let met = null;
  const observed = {
    ...realms,
    apply(state, seat, command, context) {
      const outcome = realms.apply(state, seat, command, context);
      if (outcome.events) bought[seat].add(command.tech ?? command.kind);
      if (met === null && command.type !== "endTurn" && haveMet(state)) met = state.round;
      return outcome;
    },
  };
  const report = simulate(
    observed,
    seatsFor("hard", "hard"),
    { games, seed: values.seed, options },
    ({ state, result }) => {
      for (const [seat, people] of state.peoples.entries()) {
        const won = result.ranks[seat] < result.ranks[1 - seat];
        seats.push({ people, won, bought: bought[seat], known: state.realms[seat].techs.length });
      }
      meetings.push(met ?? Number.POSITIVE_INFINITY);
      [bought, met] = [[new Set(), new Set()], null];
    },
  );

  table(
    "Peoples",
    PEOPLES.map((people) => {
      const own = seats.filter((seat) => seat.people === people);
      return {
        People: people,
        Matches: own.length,
        Wins: withError(mean(own.map(({ won }) => won)), own.length),
      };
    }),
  );
  const shares = (names) =>
    names
      .map((name) => `${name} ${percent(mean(seats.map((seat) => seat.bought.has(name))))}`)
      .join(", ");
  console.log(
    `Technologies bought: ${shares(TECH_NAMES)}\nSoldiers recruited: ${shares(SOLDIER_KINDS)}`,
  );
  table("Matches", [
    {
      "First seat wins": withError(report.winsBySeat[0] / games, games),
      "Technologies known": mean(seats.map(({ known }) => known)).toFixed(1),
      "Met by round 6": withError(mean(meetings.map((round) => round <= 6)), games),
      "Decided early": percent(report.eliminations / games),
      "Median rounds": report.medianLength,
      "Ms a match": report.msPerGame,
    },
  ]);
}

if (values.ladder) ladder();
else duels();
