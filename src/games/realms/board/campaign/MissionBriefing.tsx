import type { JSX } from "preact";
import { missionOf } from "../../rules/campaign.ts";
import { ART, BUILDING_ART, CASTLE_ART, RESOURCE_ART, UNIT_ART } from "../art.ts";
import { Art } from "../panels/CommandTile.tsx";
import type { Say } from "../types.ts";
import "./campaign.css";

const ICONS: Record<string, string | undefined> = {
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

export function MissionIcon({ mission }: { mission: number }): JSX.Element {
  return <Art svg={ICONS[missionOf(mission).idea] ?? ART.crown} owner={0} />;
}

export function titleOf(mission: number, say: Say): string {
  return say("campaign.level", {
    level: mission,
    idea: { key: `campaign.${missionOf(mission).idea}` },
  });
}

/** Explains what is new in a mission, and how the mission is won. */
export function MissionBriefing({ mission, say }: { mission: number; say: Say }): JSX.Element {
  const { idea, rivals, options } = missionOf(mission);
  return (
    <>
      <div class="row campaign-briefing">
        <MissionIcon mission={mission} />
        <p>{say(`campaign.${idea}.about`)}</p>
      </div>
      <p class="notice">
        {say(rivals.length > 0 ? "goal.rivals" : "goal.alone", { rounds: options.rounds })}
      </p>
    </>
  );
}
