import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { usePlatform } from "../../../../sdk/board/platform.ts";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { finishLevel, isWon, startLevel } from "./progress.ts";
import type { LevelProps } from "./props.ts";

/** On the end screen: notes the result, and offers the next level or the same again. */
export default function Onward({
  board: { result, scene, seat, say },
  level,
}: LevelProps): JSX.Element {
  const platform = usePlatform();
  const [run, busy] = useTask(say);
  const won = isWon(result, seat);
  useLayoutEffect(() => {
    finishLevel(
      platform.storage,
      { level, id: location.pathname.slice("/m/".length) },
      won ? (scene.view.me?.score ?? 0) : null,
    );
    void platform.storage.sync();
  }, []);
  return (
    <>
      <button
        type="button"
        class="primary grow"
        aria-busy={busy}
        onClick={() => run(() => startLevel(platform, won ? level + 1 : level))}
      >
        {say(won ? "campaign.next" : "campaign.again")}
      </button>
      <a class="button grow" href="/g/realms/campaign">
        {say("campaign.leave")}
      </a>
    </>
  );
}
