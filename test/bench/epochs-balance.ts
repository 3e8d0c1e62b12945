// Prints how Epochs' bots fare at a brisk pace, and how often `hard` earns each mission's stars:
// node test/bench/epochs-balance.ts --games 200 --seed brisk --parts duels,missions
import { parseArgs } from "node:util";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { missionInfo } from "../../src/engine/match/missions.ts";
import { epochs } from "../../src/games/epochs/index.ts";
import { flies } from "../../src/games/epochs/rules/military/forces.ts";
import { many } from "../support/batches.ts";
import { median, quantile, table } from "./support/report.ts";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "200" },
    seed: { type: "string", default: "brisk" },
    parts: { type: "string", default: "duels,missions" },
    bots: { type: "string", default: "hard,hard hard,easy hard,hard,hard,hard" },
  },
});

function play(options, bots, index) {
  const seats = bots.map((difficulty) => ({ bot: epochs.bots[difficulty] }));
  const local = new LocalMatch(epochs, options, seats, `${values.seed}:${index}`);
  const seen = { firstFight: Number.POSITIVE_INFINITY, epoch: 0, aircraft: false, nuke: false };
  while (!local.result) {
    for (const { type, epoch } of local.step()) {
      if (type === "fought") seen.firstFight = Math.min(seen.firstFight, local.state.step);
      if (type === "advanced") seen.epoch = Math.max(seen.epoch, epoch);
      if (type === "launched") seen.nuke = true;
    }
    seen.aircraft ||= Object.values(local.state.marches).some(({ troops }) => flies(troops));
  }
  return { ...seen, ...local.result, ticks: local.state.step, match: local.current };
}

const share = (list, holds) => `${Math.round((100 * list.filter(holds).length) / list.length)}%`;

function duel(names) {
  const bots = names.split(",");
  const games = many(Number(values.games), (index) => play({ pace: "brisk" }, bots, index));
  const all = (field) => games.map((game) => game[field]);
  const wins = (seat) =>
    games.filter(({ ranks }) => ranks.every((rank, other) => (rank === 1) === (other === seat)));
  return {
    Bots: names,
    "Wins by seat": bots.map((_, seat) => wins(seat).length).join(" : "),
    Elimination: share(games, ({ reason }) => reason !== "limit"),
    "Ticks: quartiles": [0.25, 0.5, 0.75].map((part) => quantile(all("ticks"), part)).join(", "),
    "First fight: median": median(all("firstFight")),
    "Within 180": share(games, ({ firstFight }) => firstFight <= 180),
    "Best epoch: median": median(all("epoch")),
    Aircraft: share(games, ({ aircraft }) => aircraft),
    Nukes: share(games, ({ nuke }) => nuke),
  };
}

function mission({ id, options, bots, bonuses }) {
  const games = many(Number(values.games), (index) => {
    const { match, ticks } = play(options, ["hard", ...bots], index);
    const header = { ...match.header, mission: { id, bonuses } };
    return { ticks, ...missionInfo({ ...match, header }).outcome };
  });
  return {
    Mission: id,
    Won: share(games, ({ stars }) => stars > 0),
    "First bonus": share(games, ({ met }) => met[0]),
    "Second bonus": share(games, ({ met }) => met[1]),
    "Median ticks": median(games.map(({ ticks }) => ticks)),
  };
}

if (values.parts.includes("duels")) table("Brisk matches", values.bots.split(" ").map(duel));
if (values.parts.includes("missions"))
  table("Stars that hard earns", epochs.campaign.missions.map(mission));
