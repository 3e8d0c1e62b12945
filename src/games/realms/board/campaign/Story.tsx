import type { JSX } from "preact";
import { missionOf } from "../../rules/campaign.ts";
import { ART, BUILDING_ART, CASTLE_ART, RESOURCE_ART, UNIT_ART } from "../art.ts";
import { Art } from "../panels/Offer.tsx";
import type { Say } from "../types.ts";
import "./campaign.css";

const EMBLEMS: Record<string, string | undefined> = {
  steps: UNIT_ART.wolf,
  growth: RESOURCE_ART.fruit,
  towers: UNIT_ART.archer,
  ogres: UNIT_ART.ogre,
  rival: CASTLE_ART[2],
  riders: UNIT_ART.cavalry,
  hard: ART.swords,
  sea: BUILDING_ART.port,
  fronts: CASTLE_ART[4],
  siege: UNIT_ART.wyvern,
};

export function Emblem({ level }: { level: number }): JSX.Element {
  return <Art svg={EMBLEMS[missionOf(level).idea] ?? ART.crown} owner={0} />;
}

export function titleOf(level: number, say: Say): string {
  return say("campaign.level", { level, idea: { key: `campaign.${missionOf(level).idea}` } });
}

/** What a level brings in, and how it is won. */
export function Story({ level, say }: { level: number; say: Say }): JSX.Element {
  const { idea, rivals, options } = missionOf(level);
  return (
    <>
      <div class="row campaign-story">
        <Emblem level={level} />
        <p>{say(`campaign.${idea}.about`)}</p>
      </div>
      <p class="notice">
        {say(rivals.length > 0 ? "goal.rivals" : "goal.alone", { rounds: options.rounds })}
      </p>
    </>
  );
}
