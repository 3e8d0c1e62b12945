// The start screen: the level to play, the levels won, and who is playing.

import type { JSX } from "preact";
import type { PageProps } from "../../../../sdk/board/contract.ts";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { usePlatform } from "../../../../sdk/board/platform.ts";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import type { RealmsTypes } from "../../rules/types.ts";
import { ownOpenLevel } from "./progress.ts";
import "../../../../sdk/board/styles/board.css";
import { Backdrop } from "./Backdrop.tsx";
import { bestScore, catchUpWithMatch, openLevel, startLevel, underWay } from "./progress.ts";
import { Emblem, Story, titleOf } from "./Story.tsx";

const LOCKED_SHOWN = 3;

function Campaign({ say }: PageProps<RealmsTypes>): JSX.Element {
  const platform = usePlatform();
  const { storage, ProfileSwitcher } = platform;
  const [run, busy] = useTask(say);
  const play = (level: number) => (): void => run(() => startLevel(platform, level));
  const open = ownOpenLevel(storage);
  const match = underWay(storage);
  const levels = Array.from({ length: open + LOCKED_SHOWN }, (_, index) => index + 1);
  return (
    <Page title={say("campaign.title")} class="campaign">
      <Backdrop />
      <section class="card stack">
        <h2>{titleOf(open, say)}</h2>
        <Story level={open} say={say} />
        {match && (
          <a class="button primary big" href={`/m/${match.id}`}>
            {say("campaign.resume", { level: match.level })}
          </a>
        )}
        <button
          type="button"
          class={match ? undefined : "primary big"}
          aria-busy={busy}
          onClick={play(open)}
        >
          {say(match?.level === open ? "campaign.restart" : "campaign.play", { level: open })}
        </button>
      </section>
      <section class="card stack">
        <h2>{say("campaign.levels")}</h2>
        <div class="actions grid">
          {levels.map((level) => (
            <Action
              key={level}
              label={titleOf(level, say)}
              picture={<Emblem level={level} />}
              note={
                level < open
                  ? say("campaign.best", { score: bestScore(storage, level) ?? 0 })
                  : say("campaign.open")
              }
              why={level > open ? say("campaign.locked", { level: level - 1 }) : null}
              onClick={play(level)}
            />
          ))}
        </div>
      </section>
      <ProfileSwitcher
        describe={(values) => say("campaign.progress", { level: openLevel(Object.keys(values)) })}
      />
    </Page>
  );
}

export default function CampaignPage({ say }: PageProps<RealmsTypes>): JSX.Element {
  const platform = usePlatform();
  // If the match does not answer, it is still offered, and its end screen notes the result.
  const { value, error } = useLoaded(
    () => catchUpWithMatch(platform).then(() => true),
    [underWay(platform.storage)?.id],
  );
  return value || error ? <Campaign say={say} /> : <Loading />;
}
