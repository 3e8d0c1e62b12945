import type { JSX } from "preact";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { missionOf } from "../../rules/campaign.ts";
import { buildingInstance, castleInstance, resourceInstance, unitInstance } from "../art.ts";
import type { Say } from "../types.ts";
import "./campaign.css";

const PICTURES: Record<string, Instance> = {
  steps: unitInstance({ kind: "wolf", owner: null }),
  growth: resourceInstance("fruit"),
  towers: unitInstance({ kind: "archer", owner: 0 }),
  ogres: unitInstance({ kind: "ogre", owner: null }),
  rival: castleInstance(2, 1),
  riders: unitInstance({ kind: "cavalry", owner: 0 }),
  hard: unitInstance({ kind: "guard", owner: 1 }),
  sea: buildingInstance({ kind: "port", owner: 0 }),
  fronts: castleInstance(3, 2),
  siege: unitInstance({ kind: "wyvern", owner: null }),
};

/** Shows what is new in a mission. One that was won has a star. */
export function MissionPicture({ mission, won }: { mission: number; won?: boolean }): JSX.Element {
  return (
    <span class="mission-picture">
      <Portrait instance={PICTURES[missionOf(mission).idea] ?? castleInstance(4, 1)} size={76} />
      {won && <Glyph name="star" />}
    </span>
  );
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
      <div class="row mission-about">
        <MissionPicture mission={mission} />
        <p>{say(`campaign.${idea}.about`)}</p>
      </div>
      <p class="notice">
        {say(rivals.length > 0 ? "goal.rivals" : "goal.alone", { rounds: options.rounds })}
      </p>
    </>
  );
}
