import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { missionAt } from "../../../../sdk/game/missions.ts";
import { syncInBackground } from "../../profile/sync.ts";
import { playMission } from "./play-mission.ts";
import { recordOutcome } from "./progress.ts";
import { Stars, Targets } from "./Stars.tsx";
import { useMission } from "./use-mission.ts";

/** Shows a mission's stars on its end screen, records them, and offers the next mission or another try. */
export default function MissionResult({ match }: { match: MatchReply }): JSX.Element | null {
  const props = useMission(match);
  const [run, busy] = useTask();
  useLayoutEffect(() => {
    recordOutcome(match);
    void syncInBackground();
  }, []);
  const outcome = match.mission?.outcome;
  if (!props || !outcome) return null;

  const { loaded, mission } = props;
  const earned = [outcome.stars > 0, ...outcome.met];
  const next = outcome.stars > 0 && missionAt(loaded.campaign, mission.number + 1);
  const play = (id: string) => (): void => run(() => playMission(match.game, id));
  return (
    <>
      <div class="award">
        <Stars count={outcome.stars} of={earned.length} />
      </div>
      <Targets {...props} earned={earned} />
      {next && (
        <button type="button" class="primary big" aria-busy={busy} onClick={play(next.id)}>
          {t("campaign.next")}
        </button>
      )}
      {earned.includes(false) && (
        <button
          type="button"
          class={next ? "grow" : "primary big"}
          aria-busy={busy}
          onClick={play(mission.id)}
        >
          {t("campaign.again")}
        </button>
      )}
      <a class="button grow" href={`/g/${match.game}/campaign`}>
        {t("campaign.leave")}
      </a>
    </>
  );
}
