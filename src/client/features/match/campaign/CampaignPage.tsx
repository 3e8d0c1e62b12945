// A campaign's start screen shows the next mission, the stars earned so far and the current profile.
import type { JSX } from "preact";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../sdk/board/text/errors.ts";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import type { Fields } from "../../../../sdk/game/json.ts";
import { missionWithId, type NumberedMission } from "../../../../sdk/game/missions.ts";
import { entriesReceived } from "../../../base/storage/entries.ts";
import { ErrorPage } from "../../../base/ui/ErrorPage.tsx";
import ProfileSwitcher from "../../profile/ProfileSwitcher.tsx";
import { refreshMatches } from "../list/summaries.ts";
import "../../../../sdk/board/styles/board.css";
import { MissionPicture } from "./Briefing.tsx";
import { type LoadedCampaign, loadCampaign, titleOf } from "./load-campaign.ts";
import { playMission, restartMission, runningMissions } from "./play-mission.ts";
import { Progress } from "./progress.ts";
import { Stars } from "./Stars.tsx";

/** An endless campaign shows this many missions past the last one that was won. */
const SHOWN_AHEAD = 3;

interface Props {
  loaded: LoadedCampaign;
  progress: Progress;
}

/** Offers the mission that the profile started last, if it is still running, and otherwise the next one. */
function NextCard({ loaded, progress }: Props): JSX.Element {
  const { game, campaign } = loaded;
  const [run, busy] = useTask();
  const [running] = runningMissions(game);
  const mission = running ? missionWithId(campaign, running.info.id) : progress.next();
  if (!mission) return <h2 class="card centred">{t("campaign.done")}</h2>;
  const level = mission.number;
  const start = (): Promise<void> =>
    running ? restartMission(game, running) : playMission(game, mission.id);
  return (
    <section class="card stack">
      <div class="row mission-about">
        <MissionPicture loaded={loaded} mission={mission} />
        <h2>{titleOf(loaded, mission)}</h2>
      </div>
      {running && (
        <a class="button primary big" href={`/m/${running.matchId}`}>
          {t("campaign.resume", { level })}
        </a>
      )}
      <button
        type="button"
        class={running ? undefined : "primary big"}
        aria-busy={busy}
        onClick={() => run(start)}
      >
        {running ? t("campaign.restart") : t("campaign.play", { level })}
      </button>
    </section>
  );
}

function MissionTile({
  loaded,
  progress,
  mission,
}: Props & { mission: NumberedMission }): JSX.Element {
  const [run] = useTask();
  const score = progress.bestScore(mission);
  return (
    <Action
      label={titleOf(loaded, mission)}
      picture={<MissionPicture loaded={loaded} mission={mission} />}
      price={
        score === null ? undefined : (
          <Stars count={progress.stars(mission)} of={1 + mission.bonuses.length} />
        )
      }
      note={score === null ? t("campaign.open") : t("campaign.best", { score })}
      why={progress.isOpen(mission) ? null : t("campaign.locked", { level: mission.number - 1 })}
      onClick={() => run(() => playMission(loaded.game, mission.id))}
    />
  );
}

/** A new `refreshedAt` makes it render again, with the wins that the refresh recorded. */
function Missions({ loaded }: { loaded: LoadedCampaign; refreshedAt?: number }): JSX.Element {
  const { game, campaign, say, Backdrop } = loaded;
  // Reading the signal makes the page render again when the profile is switched or entries arrive.
  void entriesReceived.value;
  const progress = new Progress(game, campaign);
  const describe = (entries: Fields): string => {
    const next = new Progress(game, campaign, entries).next();
    return next ? t("campaign.progress", { level: next.number }) : t("campaign.done");
  };
  return (
    <Page title={say("campaign.title")} class="campaign">
      {Backdrop && (
        <div class="campaign-backdrop">
          <Backdrop />
        </div>
      )}
      <NextCard loaded={loaded} progress={progress} />
      <section class="card stack">
        <h2>{t("campaign.levels")}</h2>
        <div class="missions">
          {progress.missions(SHOWN_AHEAD).map((mission) => (
            <MissionTile key={mission.id} loaded={loaded} progress={progress} mission={mission} />
          ))}
        </div>
      </section>
      <ProfileSwitcher describe={describe} />
    </Page>
  );
}

export default function CampaignPage({ game }: { game: string }): JSX.Element {
  const { value: loaded, error } = useLoaded(() => loadCampaign(game), [game]);
  // The refresh records any win whose end screen was not seen. If it fails, the last known progress shows.
  const refresh = useLoaded(() => refreshMatches(false).then(Date.now), [entriesReceived.value]);
  if (error) return <ErrorPage message={explain(error)} retry />;
  return loaded && (refresh.value || refresh.error) ? (
    <Missions loaded={loaded} refreshedAt={refresh.value} />
  ) : (
    <Loading />
  );
}
