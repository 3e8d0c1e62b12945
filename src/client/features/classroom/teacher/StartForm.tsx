// Lets the teacher choose a game and its groups, and start a round.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RequestBody } from "../../../../engine/api/index.ts";
import type { Grouping, PupilInfo } from "../../../../engine/api/types.ts";
import {
  defaultSize,
  LESSON_MINUTES,
  type Lesson,
  lessonUsage,
} from "../../../../engine/classroom/quota.ts";
import { groupSizes } from "../../../../engine/classroom/sizes.ts";
import { largestShare } from "../../../../engine/quota.ts";
import { addText, t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../../sdk/board/ui/Confirm.tsx";
import { Check, Choice, Select } from "../../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Stepper } from "../../../../sdk/board/ui/Stepper.tsx";
import type { Fields } from "../../../../sdk/game/json.ts";
import { type LoadedGame, listGames, loadGame } from "../../../base/api/site.ts";
import { coverOf } from "../../../base/games/listings.ts";
import { readEntry, writeLocalEntry } from "../../../base/storage/entries.ts";
import { setup } from "../../../base/text/en/setup.ts";
import { describeLength } from "../../match/Notices.tsx";
import { OptionFields } from "../../setup/OptionFields.tsx";
import { useGameTitles } from "../Round.tsx";
import { fullName, type TeacherContext } from "./context.ts";
import { isUnderWay } from "./under-way.ts";

addText(setup);

const TURN_SECONDS = [30, 60, 90, 120, 300, null];

/**
 * Works like `useState`, but stores the value, so that the form has it again after a visit to another tab
 * or a match.
 */
function useStoredState<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => readEntry<T>(name) ?? initial);
  const store = (changed: T): void => {
    writeLocalEntry(name, changed);
    setValue(changed);
  };
  return [value, store];
}

function Quota({ lesson }: { lesson: Lesson }): JSX.Element {
  const share = largestShare(lessonUsage(lesson));
  const sentences = [
    t("teach.plan", { count: lesson.matches, pupils: lesson.pupils }),
    t("teach.quota", { minutes: LESSON_MINUTES, percent: Math.ceil(share * 100) }),
    lesson.withoutSockets > 0 && t("teach.quota.slow", { count: lesson.withoutSockets }),
    share > 1 && t("teach.quota.over"),
  ];
  return <p class={share > 1 ? "notice" : "quiet"}>{sentences.filter(Boolean).join(" ")}</p>;
}

interface ManualGroupsProps {
  pupils: PupilInfo[];
  groupOf(pupil: PupilInfo): number;
  onChange(pupil: number, group: number): void;
}

function ManualGroups({ pupils, groupOf, onChange }: ManualGroupsProps): JSX.Element {
  const count = Math.max(pupils.length, ...pupils.map((pupil) => groupOf(pupil) + 1));
  const items = Array.from({ length: count }, (_, value) => ({
    value,
    label: t("teach.group", { number: value + 1 }),
  }));
  return (
    <ul class="seats">
      {pupils.map((pupil) => (
        <li key={pupil.id} class="row">
          <bdi class="grow">{fullName(pupil)}</bdi>
          <Select
            bare
            label={t("teach.groupOf", { name: pupil.name })}
            value={groupOf(pupil)}
            items={items}
            onChange={(group) => onChange(pupil.id, group)}
          />
        </li>
      ))}
    </ul>
  );
}

function GameForm({
  context: { client, reply, teacher, overview },
  game,
}: {
  context: TeacherContext;
  game: LoadedGame;
}): JSX.Element {
  const { info, say } = game;
  const [forClass, forGame] = [`start:${reply.code}`, `start:${reply.code}:${info.id}`];
  const [grouping, setGrouping] = useStoredState<Grouping | "hand">(`${forClass}:groups`, "random");
  const [assigned, assign] = useStoredState<Record<number, number>>(`${forClass}:assigned`, {});
  const [chosenSize, setSize] = useStoredState<number | null>(`${forGame}:size`, null);
  const [options, setOptions] = useStoredState(
    `${forGame}:options`,
    (info.paces.now?.options ?? {}) as Fields,
  );
  const [settings, setSettings] = useStoredState(`${forGame}:settings`, {
    level: info.bots[0],
    turnSeconds: 90 as number | null,
    liveView: true,
    programs: true,
  });
  const [question, setQuestion] = useState<Question | null>(null);
  const [run, busy] = useTask(say);
  const set = (change: Partial<typeof settings>): void => setSettings({ ...settings, ...change });

  // A pupil who was put in a group by hand stays in it while they are absent.
  const here = teacher.pupils.filter(
    ({ id }) => overview.present[id] || (grouping === "hand" && id in assigned),
  );
  const size = chosenSize ?? defaultSize(info, here.length);
  const groupOf = ({ id }: PupilInfo): number =>
    assigned[id] ?? Math.max(-1, ...Object.values(assigned)) + 1;
  const assignInOrder = (seats: number): void =>
    assign(Object.fromEntries(here.map(({ id }, index) => [id, Math.floor(index / seats)])));
  const manualGroups = [...new Set(here.map(groupOf))]
    .sort((a, b) => a - b)
    .map((group) => here.filter((pupil) => groupOf(pupil) === group).map(({ id }) => id));
  const lesson = {
    realTime: info.realTime,
    pupils: here.length,
    withoutSockets: here.filter(({ id }) => overview.present[id] === "http").length,
    matches: grouping === "hand" ? manualGroups.length : groupSizes(here.length, size).length,
  };
  const handed = teacher.pupils.filter((pupil) => pupil.handed[info.id]).length;
  const underWay = isUnderWay(reply.round);
  const start = (more: Partial<RequestBody<"POST /api/classes/{code}/start">>): void => {
    const { level, turnSeconds, liveView, programs } = settings;
    const number = teacher.rounds.length + 1;
    const act = async (): Promise<void> => {
      await client.change("POST /api/classes/{code}/start", {
        body: { number, game: info.id, options, level, turnSeconds, liveView, programs, ...more },
      });
      scrollTo(0, 0);
    };
    // The confirmation also stops the second click of a double click from ending the round that the first
    // one started.
    if (underWay) setQuestion({ label: t("teach.start"), sure: t("teach.start.ends"), act });
    else run(act);
  };
  const play = (): void =>
    start({ size: chosenSize ?? undefined, groups: grouping === "hand" ? manualGroups : grouping });

  const groupings = (["random", "swiss", "hand"] as const).map((value) => ({
    value,
    label: t(`teach.groups.${value}`),
    note: value === "swiss" ? t("teach.groups.swiss.note") : "",
  }));
  return (
    <>
      <p>{say("goal")}</p>
      <Choice
        label={t("teach.groups")}
        value={grouping}
        onChange={(chosen) => {
          setGrouping(chosen);
          assignInOrder(size);
        }}
        items={groupings}
      />
      <Stepper
        label={t("teach.size")}
        value={size}
        min={info.seats.min}
        max={info.seats.max}
        onChange={(seats) => {
          setSize(seats);
          assignInOrder(seats);
        }}
      />
      {grouping === "hand" && (
        <ManualGroups
          pupils={here}
          groupOf={groupOf}
          onChange={(pupil, group) => assign({ ...assigned, [pupil]: group })}
        />
      )}
      <details>
        <summary>{t("setup.options")}</summary>
        <div class="stack">
          <OptionFields game={game} options={options} onChange={setOptions} />
          <Select
            label={t("teach.difficulty")}
            value={settings.level}
            onChange={(level) => set({ level })}
            items={info.bots.map((value) => ({
              value,
              label: unchecked(t)(`difficulty.${value}`, {}, value),
            }))}
          />
          {!info.realTime && (
            <Select
              label={t("teach.clock")}
              value={settings.turnSeconds}
              onChange={(turnSeconds) => set({ turnSeconds })}
              items={TURN_SECONDS.map((value) => ({
                value,
                label: value ? describeLength(value) : t("setup.clock.none"),
              }))}
            />
          )}
          <Check
            label={t("teach.liveView")}
            value={settings.liveView}
            onChange={(liveView) => set({ liveView })}
          />
        </div>
      </details>
      {handed > 0 && (
        <Check
          label={t("teach.programs")}
          value={settings.programs}
          onChange={(programs) => set({ programs })}
        />
      )}
      {here.length > 0 && <Quota lesson={lesson} />}
      {question && <Confirm question={question} say={say} onClose={() => setQuestion(null)} />}
      <button
        type="button"
        class={underWay ? "secondary big" : "primary big"}
        aria-busy={busy}
        onClick={play}
      >
        {t("teach.start")}
      </button>
      {handed > 1 && (
        <button type="button" onClick={() => start({ kind: "contest" })}>
          {t("teach.contest", { count: handed })}
        </button>
      )}
      {(info.programs || handed > 0) && handed < 2 && <p class="quiet">{t("teach.contest.few")}</p>}
    </>
  );
}

export function StartForm({ context }: { context: TeacherContext }): JSX.Element {
  const { value: games = [] } = useLoaded(listGames, []);
  const [chosen, choose] = useState(context.reply.round?.game);
  const id = chosen ?? games[0]?.id;
  const { value: game } = useLoaded(async () => (id ? loadGame(id) : undefined), [id]);
  const titleOf = useGameTitles();
  const items = games.map((info) => ({
    value: info.id,
    label: titleOf(info.id),
    picture: coverOf(info.id).mascot,
  }));
  return (
    <section class="card stack">
      <h2>{t(context.reply.round ? "teach.next" : "teach.first")}</h2>
      <Choice label={t("class.game")} value={id} onChange={choose} items={items} />
      {game && game.info.id === id && <GameForm key={id} context={context} game={game} />}
    </section>
  );
}
