import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { syncQuietly } from "../../../profile/sync.ts";
import { useTask } from "../../../ui/hooks.ts";
import type { LevelProps } from "./parts.tsx";
import { finishLevel, startLevel } from "./progress.ts";

/** A match that its host ends early has a winner too, but is no level won. */
const PLAYED_OUT = ["limit", "conquest", "monsters"];

/** On the end screen: notes the result, and offers the next level or the same again. */
export default function Onward({
  board: { result, scene, seat, say },
  level,
}: LevelProps): JSX.Element {
  const [run, busy] = useTask(say);
  const won =
    result?.ranks.every((rank, other) => (rank === 1) === (other === seat)) &&
    PLAYED_OUT.includes(result.reason);
  useLayoutEffect(() => {
    finishLevel(level, won ? (scene.view.me?.score ?? 0) : null);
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
