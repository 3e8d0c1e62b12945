// The start screen: the level to play, the levels won, and who is playing.
import type { JSX } from "preact";
import { bookOf } from "../../../../client/base/api/site.ts";
import { arrivals } from "../../../../client/base/storage/entries.ts";
import { Trouble } from "../../../../client/base/ui/ErrorPage.tsx";
import { Loading } from "../../../../client/base/ui/Lazy.tsx";
import { People } from "../../../../client/features/profile/ProfileSwitcher.tsx";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { explain, type Say } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import "../../../../sdk/board/styles/board.css";
import { Backdrop } from "./Backdrop.tsx";
import { bestScore, catchUpWithMatch, openLevel, startLevel, underWay } from "./progress.ts";
import { Emblem, Story, titleOf } from "./Story.tsx";

const LOCKED_SHOWN = 3;

function Campaign({ say }: { say: Say }): JSX.Element {
  const [run, busy] = useTask(say);
  const play = (level: number) => (): void => run(() => startLevel(level));
  const open = openLevel();
  const match = underWay();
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
                  ? say("campaign.best", { score: bestScore(level) ?? 0 })
                  : say("campaign.open")
              }
              why={level > open ? say("campaign.locked", { level: level - 1 }) : null}
              onClick={play(level)}
            />
          ))}
        </div>
      </section>
      <People describe={(entries) => say("campaign.progress", { level: openLevel(entries) })} />
    </Page>
  );
}

export default function CampaignPage(): JSX.Element {
  // Another profile's entries may arrive at any time, and the page then shows those.
  const { value: book, error } = useLoaded(async () => {
    // If the match does not answer, it is still offered, and its end screen notes the result.
    await catchUpWithMatch().catch(() => {});
    return bookOf("realms");
  }, [arrivals.value]);
  if (error) return <Trouble message={explain(error)} retry />;
  return book ? <Campaign say={book.say} /> : <Loading />;
}
