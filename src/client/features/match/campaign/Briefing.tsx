import type { JSX } from "preact";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { Targets } from "./Stars.tsx";
import { type MissionProps, useMission } from "./use-mission.ts";

const PICTURE_SIZE = 76;

export function MissionPicture({ loaded: { Picture }, mission }: MissionProps): JSX.Element {
  return (
    <span class="mission-picture">
      <Picture topic={mission.topic} size={PICTURE_SIZE} />
    </span>
  );
}

/** Explains what is new in a mission, and how its stars are earned. */
export function Briefing(props: MissionProps): JSX.Element {
  return (
    <>
      <div class="row mission-about">
        <MissionPicture {...props} />
        <p>{props.loaded.say(`campaign.${props.mission.topic}.about`)}</p>
      </div>
      <Targets {...props} />
    </>
  );
}

/** The help dialog of a mission repeats its briefing. */
export default function BriefingOfMatch({ match }: { match: MatchReply }): JSX.Element | null {
  const props = useMission(match);
  return props && <Briefing {...props} />;
}
