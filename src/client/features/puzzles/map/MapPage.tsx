// Shows the six units with their puzzles and the stars earned so far. Every puzzle is open from the start.
import cover from "cover:../../../base/covers/puzzles.ts";
import type { JSX } from "preact";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { addText, t, type UncheckedSay } from "../../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../../sdk/board/text/errors.ts";
import { Banner } from "../../../../sdk/board/ui/Banner.tsx";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { Icon } from "../../../../sdk/board/ui/Icon.tsx";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { type Puzzle, UNITS } from "../../../../sdk/game/puzzles.ts";
import { loadPuzzles, type Puzzles } from "../../../base/games/load-puzzles.ts";
import { campaignMessages } from "../../../base/text/en/campaign.ts";
import { puzzleMap } from "../../../base/text/en/puzzles.ts";
import { ErrorPage } from "../../../base/ui/ErrorPage.tsx";
import { Stars } from "../../match/campaign/Stars.tsx";
import { LessonsLink } from "../LessonsLink.tsx";
import { MOST_STARS, starsOf } from "../progress.ts";
import WorldStill from "../world/WorldStill.tsx";
import "./map.css";

addText({ ...campaignMessages, ...puzzleMap });

interface Entry {
  puzzle: Puzzle;
  title: string;
  stars: number;
  say: UncheckedSay;
}

function StarCount({ entries }: { entries: Entry[] }): JSX.Element {
  const count = entries.reduce((sum, { stars }) => sum + stars, 0);
  const of = MOST_STARS * entries.length;
  return (
    <span class="chip" role="img" aria-label={t("campaign.stars", { count, of })}>
      <Glyph name="star" />
      {count}/{of}
    </span>
  );
}

function UnitCard(props: { number: number; entries: Entry[]; next?: Entry }): JSX.Element {
  const { number, entries, next } = props;
  const { puzzle, say } = entries.find(({ stars }) => stars === 0) ?? at(entries, 0);
  const name = say(`unit.${puzzle.unit}`);
  return (
    <section class="card unit" aria-label={name}>
      <WorldStill puzzle={puzzle} isPlain />
      <header class="row">
        <h2 class="grow">{`${number}. ${name}`}</h2>
        <StarCount entries={entries} />
      </header>
      <p class="quiet">{say(`unit.${puzzle.unit}.about`)}</p>
      <ol>
        {entries.map((entry, index) => (
          <li key={entry.puzzle.id} data-solved={entry.stars > 0}>
            <a href={`/puzzles/${entry.puzzle.id}`} aria-current={entry === next && "step"}>
              <b>{index + 1}</b>
              <span class="grow">{entry.title}</span>
              <Stars count={entry.stars} of={MOST_STARS} />
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Units({ sets, puzzles }: Puzzles): JSX.Element {
  const entries = puzzles.flatMap((puzzle): Entry[] => {
    const say = sets[puzzle.game]?.say;
    if (!say) return [];
    return [{ puzzle, say, title: say(`puzzle.${puzzle.id}.title`), stars: starsOf(puzzle.id) }];
  });
  const solved = entries.filter(({ stars }) => stars > 0).length;
  // A pupil goes on after the last puzzle that they solved, even if they left out an earlier one.
  const next =
    entries[entries.map(({ stars }) => stars > 0).lastIndexOf(true) + 1] ??
    entries.find(({ stars }) => stars === 0);
  const units = UNITS.map((unit) => entries.filter(({ puzzle }) => puzzle.unit === unit));
  return (
    <>
      <section class="puzzle-summary">
        <Banner cover={cover} />
        <div class="card stack">
          <p>{t(next ? "puzzles.about" : "puzzles.done")}</p>
          <div class="row">
            <b class="grow">{t("puzzles.solved", { count: solved, of: entries.length })}</b>
            <StarCount entries={entries} />
          </div>
          <progress aria-hidden="true" value={solved} max={entries.length} />
          {next && (
            <a class="button primary big" href={`/puzzles/${next.puzzle.id}`}>
              <Icon name="play" />
              {solved > 0 ? t("puzzles.resume", { title: next.title }) : t("puzzles.begin")}
            </a>
          )}
          {!next && (
            <a class="button primary big" href={`/g/${puzzles[0]?.game}/workshop`}>
              {t("page.workshop")}
            </a>
          )}
        </div>
      </section>
      <div class="units">
        {units.map(
          (own, index) =>
            own.length > 0 && <UnitCard key={index} number={index + 1} entries={own} next={next} />,
        )}
      </div>
      <LessonsLink class="button plain">{t("puzzles.lessons")}</LessonsLink>
    </>
  );
}

export default function MapPage(): JSX.Element {
  const { value, error } = useLoaded(loadPuzzles, []);
  if (error) return <ErrorPage message={explain(error)} retry />;
  return (
    <Page title={t("puzzles.title")} class="wide">
      {value ? <Units {...value} /> : <Loading />}
    </Page>
  );
}
