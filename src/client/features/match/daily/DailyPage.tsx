import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../sdk/board/text/errors.ts";
import { type Loaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Icon } from "../../../../sdk/board/ui/Icon.tsx";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { MatchFigure } from "../../../../sdk/board/ui/MatchFigure.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { ApiError } from "../../../base/api/api-error.ts";
import { serverNow } from "../../../base/api/request.ts";
import { coverOf } from "../../../base/games/listings.ts";
import { myClubs } from "../../../base/storage/memberships.ts";
import { ErrorPage } from "../../../base/ui/ErrorPage.tsx";
import { useRefresh } from "../../../base/ui/use-refresh.ts";
import { Countdown } from "../Countdown.tsx";
import { Score } from "./Score.tsx";
import { streakOn } from "./streak.ts";
import { loadToday, playToday, type Today } from "./today.ts";

const FIGURES = 7;

/** Shows a row of figures, of which one is lit for each day of the streak. */
function Streak({ date }: { date: string }): JSX.Element {
  const { length, longest } = streakOn(date);
  return (
    <section class="card stack">
      <h2>{length > 0 ? t("daily.streak", { count: length }) : t("daily.streak.none")}</h2>
      <div class="daily-streak">
        {Array.from({ length: FIGURES }, (_, day) => (
          <span key={day} class={day < length ? undefined : "unlit"}>
            <MatchFigure
              seat={1}
              lit={day < length}
              mood={day < length ? "cheering" : "calm"}
              unseated
            />
          </span>
        ))}
      </div>
      {longest > length && <p class="quiet">{t("daily.longest", { count: longest })}</p>}
    </section>
  );
}

function Challenge({ day, game, match, outcome }: Today): JSX.Element {
  const [run, busy] = useTask(game.say);
  return (
    <Page title={t("daily.title")} cover={coverOf(day.game)}>
      <section class="card stack">
        <h2>{t("daily.today", { game: game.say("title") })}</h2>
        {outcome ? (
          <Score date={day.date} game={game} outcome={outcome} />
        ) : (
          <>
            <p>{unchecked(game.say)("daily.goal")}</p>
            <button
              type="button"
              class="primary big"
              aria-busy={busy}
              onClick={() => run(() => playToday(day))}
            >
              <Icon name="play" />
              {t(match ? "daily.continue" : "daily.play")}
            </button>
            <p class="quiet">{t("daily.about")}</p>
          </>
        )}
        <p class="row">
          <span class="grow">{t("daily.next")}</span>
          <Countdown deadline={day.endsAt} />
        </p>
        {outcome &&
          myClubs().map(({ id, title }) => (
            <a key={id} class="button" href={`/club/${id}`}>
              <bdi>{t("daily.inClub", { title })}</bdi>
            </a>
          ))}
      </section>
      <Streak date={day.date} />
    </Page>
  );
}

export default function DailyPage(): JSX.Element {
  const [{ value: today, error }, setLoaded] = useState<Loaded<Today>>({});
  const endsAt = useRef(0);
  endsAt.current = today?.day.endsAt ?? 0;
  // While the page is in view, only the end of the day can change it.
  useRefresh(async (isRoutine) => {
    if (isRoutine && serverNow() < endsAt.current) return;
    await loadToday().then(
      (value) => setLoaded({ value }),
      (failure: unknown) => setLoaded(({ value }) => ({ value, error: failure })),
    );
  }, []);
  if (today) return <Challenge {...today} />;
  if (!error) return <Loading />;
  return (
    <ErrorPage
      message={explain(error)}
      retry={!(error instanceof ApiError && error.status === 404)}
    />
  );
}
