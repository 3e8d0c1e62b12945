import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Clock, LiveView } from "../../../engine/api/types.ts";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { Check, Choice } from "../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTask } from "../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../sdk/board/ui/Page.tsx";
import type { Fields } from "../../../sdk/game/json.ts";
import type { Source } from "../../../sdk/game/programs.ts";
import { type JoinRequest, type NewMatchRequest, startMatch } from "../../base/api/matches.ts";
import { type LoadedGame, loadGame } from "../../base/api/site.ts";
import { coverOf } from "../../base/games/listings.ts";
import { isGuest, savedName, writeEntry } from "../../base/storage/entries.ts";
import { setup } from "../../base/text/en/setup.ts";
import { ErrorPage } from "../../base/ui/ErrorPage.tsx";
import { NameField } from "../../base/ui/NameField.tsx";
import { FactionChoice } from "../match/lobby/FactionChoice.tsx";
import { ProgramChoice } from "../match/lobby/ProgramChoice.tsx";
import { CLOCK_OVER_DAYS, ClockFields } from "./ClockFields.tsx";
import { LineUp } from "./LineUp.tsx";
import { OptionFields } from "./OptionFields.tsx";
import { defaultCounts, fitCounts, type SeatCounts, SeatFields, seatsOf } from "./SeatFields.tsx";

addText(setup);

const LIVE_VIEWS: LiveView[] = ["off", "host", "spectators"];

function SetupForm({ game }: { game: LoadedGame }): JSX.Element {
  const { info, say } = game;
  const [name, setName] = useState(savedName);
  const [program, setProgram] = useState<Source | undefined>(undefined);
  const [factions, setFactions] = useState<Record<number, string | undefined>>({});
  const [counts, setCounts] = useState<SeatCounts>(() => defaultCounts(info));
  const [pace, setPace] = useState("now");
  // The pace only supplies defaults. An option or a clock that the host has chosen is kept when the pace
  // changes.
  const [chosenOptions, chooseOptions] = useState<Fields>({});
  const [chosenClock, setClock] = useState<Clock | null | undefined>(undefined);
  const options = { ...(info.paces[pace]?.options as Fields), ...chosenOptions };
  const suggestedClock = pace === "days" ? CLOCK_OVER_DAYS : null;
  const clock = chosenClock === undefined ? suggestedClock : chosenClock;
  const [liveView, setLiveView] = useState<LiveView>("off");
  const [standIn, setStandIn] = useState(info.realTime);
  const [chat, setChat] = useState(true);
  const [passAndPlay, setPassAndPlay] = useState(false);
  const [friends, setFriends] = useState<Record<number, string>>({});
  const canShareDevice = !info.realTime && counts.playing && counts.friends > 0;
  const sharing = Array.from(
    { length: canShareDevice && passAndPlay ? counts.friends : 0 },
    (_, index) => ({
      name: friends[index] ?? "",
      faction: factions[index + 1],
    }),
  );
  const [onServer, setOnServer] = useState(false);
  const isAllHere = counts.playing && sharing.length === counts.friends && !isGuest();
  const offline = isAllHere && !onServer;
  const [run, busy] = useTask(say);

  const paces = (["now", "days"] as const).flatMap((value) => {
    const length = info.paces[value]?.length;
    return length === undefined
      ? []
      : { value, label: t(`setup.pace.${value}`), note: t(`setup.length.${value}`, { length }) };
  });
  const setOptions = (changed: Fields): void => {
    const names = Object.keys({ ...options, ...changed }).filter(
      (one) => changed[one] !== options[one],
    );
    chooseOptions({
      ...chosenOptions,
      ...Object.fromEntries(names.map((one) => [one, changed[one]])),
    });
  };
  const factionChoice = (seat: number): JSX.Element => (
    <FactionChoice
      game={game}
      options={options}
      seat={seat}
      value={factions[seat]}
      onChange={(faction) => setFactions({ ...factions, [seat]: faction })}
    />
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (counts.playing) writeEntry("name", name.trim());
    const plan: NewMatchRequest = {
      game: info.id,
      seats: seatsOf(counts),
      options,
      liveView,
      standIn,
      clock: clock && sharing.length > 0 ? { ...clock, startsOnReady: true } : clock,
      chat,
    };
    const host: JoinRequest = {
      name,
      program: program?.source,
      language: program?.language,
      faction: factions[0],
    };
    const players = sharing.length > 0 ? [host, ...sharing] : host;
    run(() => startMatch(plan, counts.playing ? players : null, offline));
  };

  return (
    <form class="stack" onSubmit={submit}>
      <section class="card stack">
        <LineUp counts={counts} />
        {counts.playing && <NameField value={name} onChange={setName} />}
        {counts.playing && <ProgramChoice game={game} value={program} onChange={setProgram} />}
        {counts.playing && factionChoice(0)}
        <SeatFields info={info} value={counts} onChange={setCounts} />
        {canShareDevice && (
          <Check label={t("setup.passing")} value={passAndPlay} onChange={setPassAndPlay} />
        )}
        {sharing.map((friend, index) => (
          <Fragment key={index}>
            <NameField
              label={t("setup.friendName", { number: index + 2 })}
              value={friend.name}
              onChange={(typed) => setFriends({ ...friends, [index]: typed })}
            />
            {factionChoice(index + 1)}
          </Fragment>
        ))}
        {isAllHere && <Check label={t("setup.onServer")} value={onServer} onChange={setOnServer} />}
        {paces.length > 1 ? (
          <Choice label={t("setup.pace")} value={pace} onChange={setPace} items={paces} />
        ) : (
          <p class="quiet">{paces[0]?.note}</p>
        )}
      </section>
      <details class="card">
        <summary>{t("setup.options")}</summary>
        <div class="stack">
          {!info.realTime && <ClockFields value={clock} onChange={setClock} />}
          <OptionFields game={game} options={options} onChange={setOptions} />
          <Choice
            label={t("setup.liveView")}
            value={liveView}
            onChange={setLiveView}
            items={LIVE_VIEWS.map((value) => ({ value, label: t(`setup.liveView.${value}`) }))}
          />
          {info.realTime && (
            <Check label={t("setup.standIn")} value={standIn} onChange={setStandIn} />
          )}
          <Check label={t("setup.chat")} value={chat} onChange={setChat} />
          <Check
            label={t("setup.playing")}
            value={counts.playing}
            onChange={(playing) => setCounts(fitCounts(info, { ...counts, playing }, "friends"))}
          />
        </div>
      </details>
      <div class="stack setup-bar">
        <button type="submit" class="primary big" aria-busy={busy}>
          {t("setup.create")}
        </button>
      </div>
    </form>
  );
}

export default function SetupPage({ id }: { id: string }): JSX.Element {
  const { value: game, error } = useLoaded(() => loadGame(id), [id]);
  if (error) return <ErrorPage message={explain(error)} retry />;
  if (!game) return <Loading />;
  return (
    <Page title={game.say("title")} cover={coverOf(id)} caption={game.say("goal")}>
      <SetupForm game={game} />
    </Page>
  );
}
