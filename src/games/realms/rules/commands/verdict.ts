// The checks of all commands share these parts.
import type { Rejection } from "../../../../sdk/game/contract.ts";
import type { GameMap, OwnRealm, RealmsTypes, Tech, View } from "../types.ts";

export type Verdict = Rejection<RealmsTypes> | null;
export type KnownMap = GameMap & Pick<View, "rounds">;
export type Me = Pick<OwnRealm, "seat" | "stars" | "techs" | "wave" | "group">;

export function unless(holds: boolean, rejection: Rejection<RealmsTypes>): Verdict {
  return holds ? null : rejection;
}

export function checkTech(me: Me, tech: Tech | undefined): Verdict {
  if (!tech || me.techs.includes(tech)) return null;
  return { refused: "needs_tech", params: { tech: { key: `tech.${tech}` } } };
}
