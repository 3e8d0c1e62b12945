import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Clock, LiveView } from "../../../engine/protocol.ts";
import { addText, explain, t } from "../../../sdk/board/text/catalogue.ts";
import { GameBanner } from "../../../sdk/board/ui/Banner.tsx";
import { Check, Choice, NameField } from "../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTask } from "../../../sdk/board/ui/hooks.ts";
import { Page } from "../../../sdk/board/ui/Page.tsx";
import type { Fields } from "../../../sdk/game/json.ts";
import { savedName, startMatch } from "../../base/api/matches.ts";
import { bookOf, type GameBook } from "../../base/api/site.ts";
import { remember } from "../../base/storage/entries.ts";
import { setup } from "../../base/text/en/setup.ts";
import { Trouble } from "../../base/ui/ErrorPage.tsx";
import { Loading } from "../../base/ui/Lazy.tsx";
import { ProgramChoice } from "../match/lobby/ProgramChoice.tsx";
import { CLOCK_OVER_DAYS, ClockFields } from "./ClockFields.tsx";
import { OptionFields } from "./OptionFields.tsx";
import { type Company, companyFor, fitted, SeatFields, seatsOf } from "./SeatFields.tsx";

addText(setup);

const LIVE_VIEWS: LiveView[] = ["off", "host", "spectators"];

function SetupForm({ book }: { book: GameBook }): JSX.Element {
  const { info, say } = book;
  const [name, setName] = useState(savedName);
  const [program, setProgram] = useState<string | undefined>(undefined);
  const [company, setCompany] = useState<Company>(() => companyFor(info));
  const [pace, setPace] = useState("now");
  // The pace only suggests: what the host has chosen stays as chosen.
  const [chosenOptions, chooseOptions] = useState<Fields>({});
  const [chosenClock, setClock] = useState<Clock | null | undefined>(undefined);
  const options = { ...(info.paces[pace]?.options as Fields), ...chosenOptions };
  const suggestedClock = pace === "days" ? CLOCK_OVER_DAYS : null;
  const clock = chosenClock === undefined ? suggestedClock : chosenClock;
  const [liveView, setLiveView] = useState<LiveView>("off");
  const [standIn, setStandIn] = useState(info.realTime);
  const [chat, setChat] = useState(true);
  const [passing, setPassing] = useState(false);
  const [friends, setFriends] = useState<Record<number, string>>({});
  const canPass = !info.realTime && company.playing && company.friends > 0;
  const sharing = Array.from({ length: canPass && passing ? company.friends : 0 }, (_, index) => ({
    name: friends[index] ?? "",
  }));
  const [run, busy] = useTask(say);

  const paces = Object.entries(info.paces).map(([value, { length }]) => ({
    value,
    label: t(`setup.pace.${value}`),
    note: t(`setup.length.${value}`, { length }),
  }));
  const setOptions = (changed: Fields): void => {
    const names = Object.keys({ ...options, ...changed }).filter(
      (one) => changed[one] !== options[one],
    );
    chooseOptions({
      ...chosenOptions,
      ...Object.fromEntries(names.map((one) => [one, changed[one]])),
    });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (company.playing) remember("name", name.trim());
    const plan = {
      game: info.id,
      seats: seatsOf(company),
      options,
      liveView,
      standIn,
      clock: clock && sharing.length > 0 ? { ...clock, startsOnReady: true } : clock,
      chat,
    };
    const guest = sharing.length > 0 ? [{ name, program }, ...sharing] : { name, program };
    run(() => startMatch(plan, company.playing ? guest : null));
  };

  return (
    <form class="stack" onSubmit={submit}>
      <section class="card stack">
        {company.playing && <NameField value={name} onChange={setName} />}
        {company.playing && <ProgramChoice book={book} value={program} onChange={setProgram} />}
        <SeatFields info={info} value={company} onChange={setCompany} />
        {canPass && <Check label={t("setup.passing")} value={passing} onChange={setPassing} />}
        {sharing.map((friend, index) => (
          <NameField
            key={index}
            label={t("setup.friendName", { number: index + 2 })}
            value={friend.name}
            onChange={(typed) => setFriends({ ...friends, [index]: typed })}
          />
        ))}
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
          <OptionFields book={book} options={options} onChange={setOptions} />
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
            value={company.playing}
            onChange={(playing) => setCompany(fitted(info, { ...company, playing }, "friends"))}
          />
        </div>
      </details>
      <button type="submit" class="primary big sticky" aria-busy={busy}>
        {t("setup.create")}
      </button>
    </form>
  );
}

export default function SetupPage({ game }: { game: string }): JSX.Element {
  const { value: book, error } = useLoaded(() => bookOf(game), [game]);
  if (error) return <Trouble message={explain(error)} retry />;
  if (!book) return <Loading />;
  return (
    <Page title={book.say("title")}>
      <GameBanner game={game}>
        <p>{book.say("goal")}</p>
      </GameBanner>
      <SetupForm book={book} />
    </Page>
  );
}
