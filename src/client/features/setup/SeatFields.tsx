import type { JSX } from "preact";
import type { GameInfo } from "../../../engine/protocol.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Choice } from "../../../sdk/board/ui/fields.tsx";
import { Stepper } from "../../../sdk/board/ui/Stepper.tsx";

/** Who is to play. */
export interface Company {
  playing: boolean;
  friends: number;
  bots: number;
  level: string;
}

export function companyFor(info: GameInfo): Company {
  return fitted(info, { playing: true, friends: 1, bots: 0, level: info.bots[0] ?? "" }, "friends");
}

/** Keeps the count that was just `changed` if it can, and moves the other to fit the game's seats. */
export function fitted(
  { seats }: GameInfo,
  company: Company,
  changed: "friends" | "bots",
): Company {
  const self = Number(company.playing);
  const kept = Math.min(company[changed], seats.max - self);
  const other = changed === "friends" ? "bots" : "friends";
  const moved = Math.min(
    seats.max - self - kept,
    Math.max(seats.min - self - kept, company[other]),
  );
  return { ...company, [changed]: kept, [other]: moved };
}

export function seatsOf({ playing, friends, bots, level }: Company): object[] {
  return [
    ...Array(friends + Number(playing)).fill({ kind: "human" }),
    ...Array(bots).fill({ kind: "bot", level }),
  ];
}

interface Props {
  info: GameInfo;
  value: Company;
  onChange(company: Company): void;
}

export function SeatFields({ info, value, onChange }: Props): JSX.Element {
  const levels = info.bots.map((level) => ({
    value: level,
    label: t(`level.${level}`, {}, level),
    note: info.botsSeeingAll.includes(level) ? t("setup.level.seesAll") : undefined,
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
          onChange={(count) => onChange(fitted(info, { ...value, [kind]: count }, kind))}
        />
      ))}
      {value.bots > 0 && levels.length > 1 && (
        <Choice
          label={t("lobby.level")}
          value={value.level}
          onChange={(level) => onChange({ ...value, level })}
          items={levels}
        />
      )}
    </>
  );
}
