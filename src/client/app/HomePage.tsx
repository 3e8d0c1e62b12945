import siteCover from "cover:../base/covers/site.ts";
import { HAS_PUZZLES } from "games:listings";
import type { JSX } from "preact";
import type { GameInfo } from "../../engine/api/types.ts";
import { gameText, t, unchecked } from "../../sdk/board/text/catalogue.ts";
import { explain } from "../../sdk/board/text/errors.ts";
import { Banner } from "../../sdk/board/ui/Banner.tsx";
import { useLoaded, useTask, useTitle } from "../../sdk/board/ui/hooks.ts";
import { Icon } from "../../sdk/board/ui/Icon.tsx";
import { LazyPart, Loading } from "../../sdk/board/ui/LazyPart.tsx";
import { at } from "../../sdk/game/json.ts";
import { listGames } from "../base/api/site.ts";
import { coverOf } from "../base/games/listings.ts";
import { describeSeats } from "../base/games/seats.ts";
import { online } from "../base/installed-app.ts";
import { entriesReceived, entryNames, isGuest, savedName } from "../base/storage/entries.ts";
import { storedMatchIds } from "../base/storage/match-keys.ts";
import { chooseLanguage, LANGUAGES, language } from "../base/text/language.ts";
import { pagesOf } from "./game-pages.ts";

async function playBot({ id, seats, bots, paces }: GameInfo): Promise<string> {
  const difficulties = Array.from({ length: Math.max(1, seats.min - 1) }, () => at(bots, 0));
  const { startAgainstBots } = await import("../base/api/matches.ts");
  return startAgainstBots(id, paces.now?.options, difficulties);
}

/** Games to play by hand come before games to program, and within each the turn-based ones are first. */
function placeOf(game: GameInfo): number {
  return 2 * Number(game.programs) + Number(game.realTime);
}

function GameCard({ game }: { game: GameInfo }): JSX.Element {
  const [run, busy] = useTask();
  const say = gameText(game.id, { title: game.title, tagline: game.tagline });
  // The workshop of a game without words is reached from any other workshop.
  const pages = Object.keys(pagesOf(game.id)).filter(
    (page) => game.programs || page !== "workshop",
  );
  return (
    <article class="card game" aria-label={say("title")}>
      <Banner cover={coverOf(game.id)} />
      <h2>{say("title")}</h2>
      <p class="quiet">
        {game.programs && <b>{t("home.programming")} · </b>}
        {t(game.realTime ? "home.realTime" : "home.turns")} · {describeSeats(game)}
      </p>
      <p class="tagline">{say("tagline")}</p>
      <div class="row wrap">
        <a class="button secondary" href={`/g/${game.id}`}>
          {t("home.friends")}
        </a>
        <button type="button" aria-busy={busy} onClick={() => run(() => playBot(game))}>
          {t("home.bot")}
        </button>
        {pages.map((page) => (
          <a key={page} class="button" href={`/g/${game.id}/${page}`}>
            {unchecked(t)(`page.${page}`)}
          </a>
        ))}
      </div>
    </article>
  );
}

function Shortcuts(): JSX.Element {
  return (
    <div class="shortcuts">
      <LazyPart load={() => import("./Shortcuts.tsx")} />
    </div>
  );
}

/** Greets someone who has no matches yet. Its button starts the first game against a bot. */
function Hero({ game }: { game: GameInfo | undefined }): JSX.Element {
  const [run, busy] = useTask();
  return (
    <section class="hero">
      <Banner cover={siteCover} />
      <div class="stack">
        <h2>{t("site.pitch")}</h2>
        <p>{t("site.promise")}</p>
        <button
          type="button"
          class="primary big"
          disabled={!game}
          aria-busy={busy}
          onClick={() => game && run(() => playBot(game))}
        >
          <Icon name="play" />
          {t("home.playNow")}
        </button>
        <Shortcuts />
      </div>
    </section>
  );
}

export function HomePage(): JSX.Element {
  const listed = useLoaded(listGames, [online.value]);
  const hasMatches = entriesReceived.value >= 0 && storedMatchIds().length > 0;
  const hasClubs = entryNames("club:").length > 0;
  const lists = useLoaded(
    () =>
      Promise.all([
        hasMatches && import("../features/match/list/MyMatches.tsx"),
        hasClubs && import("../features/club/MyClubs.tsx"),
      ]),
    [hasMatches, hasClubs],
  );
  const [matches, clubs] = lists.value ?? [];
  // The lists' heights are not known beforehand, so all that is below them waits and appears with them.
  const isReady = [listed, lists].every(({ value, error }) => value || error);
  const games = isReady ? listed.value : undefined;
  const error = listed.error ?? lists.error;
  const name = isGuest() ? t("site.guest") : savedName();
  useTitle("");
  return (
    <main class="page wide stack home">
      <header>
        <img src="/icon.svg" alt="" />
        <h1>Matchstick</h1>
        <a class="button" href="/me">
          <Icon name="person" />
          <span class="visually-hidden">{t("site.profile")}</span>
          {name && <bdi>{name}</bdi>}
        </a>
      </header>
      {!hasMatches && !hasClubs && <Hero game={games?.[0]} />}
      {error ? (
        <p class="card" role="alert">
          {online.value ? explain(error) : t("site.offline")}
        </p>
      ) : (
        !games && <Loading />
      )}
      {isReady && matches && <matches.default games={games ?? []} />}
      {games?.some(({ daily }) => daily) && (
        <div class="daily-slot">
          <LazyPart load={() => import("../features/match/daily/DailyLink.tsx")} games={games} />
        </div>
      )}
      {isReady && clubs && <clubs.default />}
      {isReady && (hasMatches || hasClubs) && <Shortcuts />}
      <div class="games">
        {[...(games ?? [])]
          .sort((a, b) => placeOf(a) - placeOf(b))
          .map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        {games && <LazyPart load={() => import("../features/club/ClubCard.tsx")} />}
        {games && HAS_PUZZLES && (
          <LazyPart load={() => import("../features/puzzles/map/PuzzleCard.tsx")} />
        )}
        {games && <LazyPart load={() => import("../features/classroom/ClassCard.tsx")} />}
      </div>
      <footer class="row wrap">
        <select
          aria-label={t("site.language")}
          value={language}
          onChange={({ currentTarget }) => chooseLanguage(currentTarget.value)}
        >
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <option key={code} lang={code} value={code}>
              {name}
            </option>
          ))}
        </select>
        {games && <LazyPart load={() => import("./DownloadButton.tsx")} />}
        <a class="button plain" href="/credits">
          {t("site.credits")}
        </a>
      </footer>
    </main>
  );
}
