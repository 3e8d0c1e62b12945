import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { usePlatform } from "../../../../sdk/board/platform.ts";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { finishMission, isWon, startMission } from "./progress.ts";
import type { MissionProps } from "./props.ts";

/** Records the result on the end screen, and offers the next mission or another try. */
export default function NextMission({
  board: { result, transition, seat, say },
  mission,
}: MissionProps): JSX.Element {
  const platform = usePlatform();
  const [run, busy] = useTask(say);
  const won = isWon(result, seat);
  useLayoutEffect(() => {
    finishMission(
      platform.storage,
      { level: mission, id: location.pathname.slice("/m/".length) },
      won ? (transition.view.me?.score ?? 0) : null,
    );
    void platform.storage.sync();
  }, []);
  return (
    <>
      <button
        type="button"
        class="primary big"
        aria-busy={busy}
        onClick={() => run(() => startMission(platform, won ? mission + 1 : mission))}
      >
        {say(won ? "campaign.next" : "campaign.again")}
      </button>
      <a class="button grow" href="/g/realms/campaign">
        {say("campaign.leave")}
      </a>
    </>
  );
}
