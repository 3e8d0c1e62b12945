import type { JSX } from "preact";
import type { GameInfo } from "../../../engine/api/types.ts";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { Choice } from "../../../sdk/board/ui/fields.tsx";
import { Stepper } from "../../../sdk/board/ui/Stepper.tsx";
import type { NewMatchRequest } from "../../base/api/matches.ts";

/** With `two`, the seats join the two teams by turns. */
type Teams = "none" | "two" | "againstBots";

/** Says whether the host plays, how many friends and bots do, and who is allied. */
export interface SeatCounts {
  playing: boolean;
  friends: number;
  bots: number;
  difficulty: string;
  teams: Teams;
}

export function defaultCounts(info: GameInfo): SeatCounts {
  return fitCounts(
    info,
    { playing: true, friends: 1, bots: 0, difficulty: info.bots[0] ?? "", teams: "none" },
    "friends",
  );
}

/**
 * Adjusts the counts to the game's number of seats. The count that was just `changed` is kept if possible.
 */
export function fitCounts(
  { seats }: GameInfo,
  counts: SeatCounts,
  changed: "friends" | "bots",
): SeatCounts {
  const self = Number(counts.playing);
  const kept = Math.min(counts[changed], seats.max - self);
  const other = changed === "friends" ? "bots" : "friends";
  const moved = Math.min(seats.max - self - kept, Math.max(seats.min - self - kept, counts[other]));
  return { ...counts, [changed]: kept, [other]: moved };
}

/** Lists the ways to form teams that suit these numbers of people and bots. */
function teamChoices({ playing, friends, bots }: SeatCounts): Teams[] {
  const people = friends + Number(playing);
  if (people + bots <= 2) return ["none"];
  return people > 0 && bots > 0 ? ["none", "two", "againstBots"] : ["none", "two"];
}

/** A choice that the numbers no longer allow counts as no teams. */
function teamsOf(counts: SeatCounts): Teams {
  return teamChoices(counts).includes(counts.teams) ? counts.teams : "none";
}

export function seatsOf(counts: SeatCounts): NewMatchRequest["seats"] {
  const { playing, friends, bots, difficulty } = counts;
  const seats: NewMatchRequest["seats"] = [];
  for (let count = friends + Number(playing); count > 0; count--) seats.push({ kind: "human" });
  for (let count = bots; count > 0; count--) seats.push({ kind: "bot", level: difficulty });
  const teams = teamsOf(counts);
  if (teams === "none") return seats;
  return seats.map((seat, index) => ({
    ...seat,
    team: teams === "two" ? index % 2 : Number(seat.kind === "bot"),
  }));
}

interface Props {
  info: GameInfo;
  value: SeatCounts;
  onChange(counts: SeatCounts): void;
}

export function SeatFields({ info, value, onChange }: Props): JSX.Element {
  const difficulties = info.bots.map((difficulty) => ({
    value: difficulty,
    label: unchecked(t)(`difficulty.${difficulty}`, {}, difficulty),
    note: info.botsSeeingAll.includes(difficulty) ? t("setup.difficulty.seesAll") : undefined,
  }));
  return (
    <>
      {(["friends", "bots"] as const).map((kind) => (
        <Stepper
          key={kind}
          label={t(`setup.${kind}`)}
          value={value[kind]}
          min={0}
          max={info.seats.max - Number(value.playing)}
          onChange={(count) => onChange(fitCounts(info, { ...value, [kind]: count }, kind))}
        />
      ))}
      {value.bots > 0 && difficulties.length > 1 && (
        <Choice
          label={t("lobby.difficulty")}
          value={value.difficulty}
          onChange={(difficulty) => onChange({ ...value, difficulty })}
          items={difficulties}
        />
      )}
      {info.teams && teamChoices(value).length > 1 && (
        <Choice
          label={t("setup.teams")}
          value={teamsOf(value)}
          onChange={(teams) => onChange({ ...value, teams })}
          items={teamChoices(value).map((teams) => ({
            value: teams,
            label: t(`setup.teams.${teams}`),
          }))}
        />
      )}
    </>
  );
}
