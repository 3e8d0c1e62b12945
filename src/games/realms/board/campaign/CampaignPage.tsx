// The campaign's start screen shows the next mission, the missions won and the current profile.

import type { JSX } from "preact";
import type { PageProps } from "../../../../sdk/board/contract.ts";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { usePlatform } from "../../../../sdk/board/platform.ts";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import type { RealmsTypes } from "../../rules/types.ts";
import { currentMission } from "./progress.ts";
import "../../../../sdk/board/styles/board.css";
import { Backdrop } from "./Backdrop.tsx";
import { MissionPicture, titleOf } from "./MissionBriefing.tsx";
import {
  bestScore,
  catchUpWithMatch,
  currentMatch,
  firstUnwonMission,
  startMission,
} from "./progress.ts";

const LOCKED_SHOWN = 3;

function Campaign({ say }: PageProps<RealmsTypes>): JSX.Element {
  const platform = usePlatform();
  const { storage, ProfileSwitcher } = platform;
  const [run, busy] = useTask(say);
  const play = (mission: number) => (): void => run(() => startMission(platform, mission));
  const current = currentMission(storage);
  const match = currentMatch(storage);
  const missions = Array.from({ length: current + LOCKED_SHOWN }, (_, index) => index + 1);
  return (
    <Page title={say("campaign.title")} class="campaign">
      <Backdrop />
      <section class="card stack">
        <div class="row mission-about">
          <MissionPicture mission={current} />
          <h2>{titleOf(current, say)}</h2>
        </div>
        {match && (
          <a class="button primary big" href={`/m/${match.id}`}>
            {say("campaign.resume", { level: match.level })}
          </a>
        )}
        <button
          type="button"
          class={match ? undefined : "primary big"}
          aria-busy={busy}
          onClick={play(current)}
        >
          {say(match?.level === current ? "campaign.restart" : "campaign.play", { level: current })}
        </button>
      </section>
      <section class="card stack">
        <h2>{say("campaign.levels")}</h2>
        <div class="missions">
          {missions.map((mission) => (
            <Action
              key={mission}
              label={titleOf(mission, say)}
              picture={<MissionPicture mission={mission} won={mission < current} />}
              note={
                mission < current
                  ? say("campaign.best", { score: bestScore(storage, mission) ?? 0 })
                  : say("campaign.open")
              }
              why={mission > current ? say("campaign.locked", { level: mission - 1 }) : null}
              onClick={play(mission)}
            />
          ))}
        </div>
      </section>
      <ProfileSwitcher
        describe={(values) =>
          say("campaign.progress", { level: firstUnwonMission(Object.keys(values)) })
        }
      />
    </Page>
  );
}

export default function CampaignPage({ say }: PageProps<RealmsTypes>): JSX.Element {
  const platform = usePlatform();
  // If the match cannot be read, it is still offered, and its end screen records the result.
  const { value, error } = useLoaded(
    () => catchUpWithMatch(platform).then(() => true),
    [currentMatch(platform.storage)?.id],
  );
  return value || error ? <Campaign say={say} /> : <Loading />;
}
