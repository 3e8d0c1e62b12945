import type { JSX } from "preact";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { Targets } from "./Stars.tsx";
import { type MissionProps, type PlayedMission, useMission } from "./use-mission.ts";

const PICTURE_SIZE = 76;

export function MissionPicture({ loaded: { Picture }, mission }: MissionProps): JSX.Element {
  return (
    <span class="mission-picture">
      <Picture topic={mission.topic} size={PICTURE_SIZE} />
    </span>
  );
}

/** Explains what is new in a mission, and how its stars are earned. */
export function Briefing(props: PlayedMission): JSX.Element {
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

/** The help dialog of a mission repeats its briefing, and lists its whole guide. */
export default function BriefingOfMatch({ match }: { match: MatchReply }): JSX.Element | null {
  const props = useMission(match);
  if (!props) return null;
  const { guide } = props.mission;
  return (
    <>
      <Briefing {...props} />
      {guide && (
        <ol class="guide-steps">
          {guide.map(({ text }) => (
            <li key={text}>{props.loaded.say(`guide.${text}`)}</li>
          ))}
        </ol>
      )}
    </>
  );
}
