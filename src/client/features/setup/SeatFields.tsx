import type { JSX } from "preact";
import type { GameInfo } from "../../../engine/api/types.ts";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { Choice } from "../../../sdk/board/ui/fields.tsx";
import { Stepper } from "../../../sdk/board/ui/Stepper.tsx";
import type { NewMatchRequest } from "../../base/api/matches.ts";

/** Says whether the host plays, and how many friends and bots do. */
export interface SeatCounts {
  playing: boolean;
  friends: number;
  bots: number;
  difficulty: string;
}

export function defaultCounts(info: GameInfo): SeatCounts {
  return fitCounts(
    info,
    { playing: true, friends: 1, bots: 0, difficulty: info.bots[0] ?? "" },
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

export function seatsOf({
  playing,
  friends,
  bots,
  difficulty,
}: SeatCounts): NewMatchRequest["seats"] {
  const seats: NewMatchRequest["seats"] = [];
  for (let count = friends + Number(playing); count > 0; count--) seats.push({ kind: "human" });
  for (let count = bots; count > 0; count--) seats.push({ kind: "bot", level: difficulty });
  return seats;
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
    </>
  );
}
