// The checks of all commands share these parts.
import type { Rejection } from "../../../../sdk/game/contract.ts";
import type { OwnRealm, RealmsTypes, Tech } from "../types.ts";

export type Verdict = Rejection<RealmsTypes> | null;
export type Me = Pick<OwnRealm, "seat" | "stars" | "techs" | "wave" | "group">;

export function unless(holds: boolean, rejection: Rejection<RealmsTypes>): Verdict {
  return holds ? null : rejection;
}

export function checkTech(me: Me, tech: Tech | undefined): Verdict {
  if (!tech || me.techs.includes(tech)) return null;
  return { refused: "needs_tech", params: { tech: { key: `tech.${tech}` } } };
}
