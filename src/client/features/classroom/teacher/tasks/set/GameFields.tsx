// The fields for the two kinds of task that are matches of a game: a mission and a duel.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameInfo, TaskGoal } from "../../../../../../engine/api/types.ts";
import { LESSON_MINUTES, lessonUsage } from "../../../../../../engine/classroom/quota.ts";
import { LIMITS } from "../../../../../../engine/limits.ts";
import { largestShare } from "../../../../../../engine/quota.ts";
import { t, unchecked } from "../../../../../../sdk/board/text/catalogue.ts";
import { Choice, Select } from "../../../../../../sdk/board/ui/fields.tsx";
import { useLoaded } from "../../../../../../sdk/board/ui/hooks.ts";
import { Stepper } from "../../../../../../sdk/board/ui/Stepper.tsx";
import { missionAt } from "../../../../../../sdk/game/missions.ts";
import { listGames } from "../../../../../base/api/site.ts";
import { coverOf, listingOf } from "../../../../../base/games/listings.ts";
import { loadCampaign, titleOf } from "../../../../match/campaign/load-campaign.ts";
import { useGameTitles } from "../../../Round.tsx";

const USUAL_WINS = 7;
const MISSION_MINUTES = 10;

interface Props {
  onChange(goal: TaskGoal | null): void;
}

/** Returns the chosen game, and the field that chooses it. The last of the list is the default. */
function useGameChoice(
  isOffered: (game: GameInfo) => boolean,
): [GameInfo | undefined, JSX.Element] {
  const games = useLoaded(listGames, []).value?.filter(isOffered) ?? [];
  const [chosen, choose] = useState<string | null>(null);
  const gameTitle = useGameTitles();
  const game = games.find(({ id }) => id === chosen) ?? games.at(-1);
  const items = games.map(({ id }) => ({
    value: id,
    label: gameTitle(id),
    picture: coverOf(id).mascot,
  }));
  return [
    game,
    <Choice
      key="game"
      label={t("class.game")}
      value={game?.id ?? ""}
      items={items}
      onChange={choose}
    />,
  ];
}

function RealTimeQuota({ pupils }: { pupils: number }): JSX.Element {
  const lesson = lessonUsage({ realTime: true, pupils, matches: pupils, withoutSockets: 0 });
  const percent = Math.ceil((100 * largestShare(lesson) * MISSION_MINUTES) / LESSON_MINUTES);
  return <p class="notice">{t("tasks.mission.quota", { minutes: MISSION_MINUTES, percent })}</p>;
}

export function MissionFields({ pupils, onChange }: Props & { pupils: number }): JSX.Element {
  const [game, gameField] = useGameChoice(({ id }) => listingOf(id).campaign !== undefined);
  const { value } = useLoaded(async () => game && loadCampaign(game.id), [game?.id]);
  const loaded = value?.game === game?.id ? value : undefined;
  const [number, setNumber] = useState(1);
  const missions =
    loaded?.campaign.missions.flatMap((_, index) => missionAt(loaded.campaign, index + 1) ?? []) ??
    [];
  const mission = missions[number - 1] ?? missions[0];
  useLayoutEffect(
    () =>
      onChange(
        loaded && mission ? { kind: "mission", game: loaded.game, mission: mission.id } : null,
      ),
    [loaded, mission?.id],
  );
  return (
    <>
      <p>{t("tasks.mission.about")}</p>
      {gameField}
      {loaded && mission && (
        <>
          <Select
            label={t("task.kind.mission")}
            value={mission.number}
            items={missions.map((one) => ({ value: one.number, label: titleOf(loaded, one) }))}
            onChange={setNumber}
          />
          <p class="quiet">{loaded.say(`campaign.${mission.topic}.about`)}</p>
        </>
      )}
      {game?.realTime && pupils > 0 && <RealTimeQuota pupils={pupils} />}
    </>
  );
}

/** Only games with words are offered, because those are the ones that beginners program. The API takes any. */
export function DuelFields({ onChange }: Props): JSX.Element {
  const [game, gameField] = useGameChoice(({ programs }) => programs);
  const [chosenLevel, setLevel] = useState<string | null>(null);
  const [wins, setWins] = useState(USUAL_WINS);
  const level = game?.bots.find((one) => one === chosenLevel) ?? game?.bots[0];
  useLayoutEffect(
    () =>
      onChange(
        game && level
          ? { kind: "duel", game: game.id, level, wins, options: game.paces.now?.options }
          : null,
      ),
    [game, level, wins],
  );
  const matches = LIMITS.duelMatches;
  return (
    <>
      <p>{t("tasks.duel.about", { matches })}</p>
      {gameField}
      <Choice
        label={t("tasks.duel.bot")}
        value={level}
        items={(game?.bots ?? []).map((value) => ({
          value,
          label: unchecked(t)(`difficulty.${value}`, {}, value),
        }))}
        onChange={(chosen) => setLevel(chosen ?? null)}
      />
      <Stepper
        label={t("tasks.duel.wins", { matches })}
        value={wins}
        min={1}
        max={matches}
        onChange={setWins}
      />
    </>
  );
}
