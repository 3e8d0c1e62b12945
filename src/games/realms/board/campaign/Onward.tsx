import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { syncQuietly } from "../../../../client/features/profile/sync.ts";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import type { LevelProps } from "./parts.tsx";
import { finishLevel, isWon, startLevel } from "./progress.ts";

/** On the end screen: notes the result, and offers the next level or the same again. */
export default function Onward({
  board: { result, scene, seat, say },
  level,
}: LevelProps): JSX.Element {
  const [run, busy] = useTask(say);
  const won = isWon(result, seat);
  useLayoutEffect(() => {
    finishLevel(
      { level, id: location.pathname.slice("/m/".length) },
      won ? (scene.view.me?.score ?? 0) : null,
    );
    void syncQuietly();
  }, []);
  return (
    <>
      <button
        type="button"
        class="primary grow"
        aria-busy={busy}
        onClick={() => run(() => startLevel(won ? level + 1 : level))}
      >
        {say(won ? "campaign.next" : "campaign.again")}
      </button>
      <a class="button grow" href="/g/realms/campaign">
        {say("campaign.leave")}
      </a>
    </>
  );
}
