import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import type { Fields } from "../../../../sdk/game/json.ts";
import type { Source } from "../../../../sdk/game/programs.ts";
import { joinMatch } from "../../../base/api/matches.ts";
import type { LoadedGame } from "../../../base/api/site.ts";
import { coverOf } from "../../../base/games/listings.ts";
import { savedName, writeEntry } from "../../../base/storage/entries.ts";
import { lobby } from "../../../base/text/en/lobby.ts";
import { NameField } from "../../../base/ui/NameField.tsx";
import { ShareLink } from "../../../base/ui/ShareLink.tsx";
import { RecoveryCode } from "../../profile/PersonalLink.tsx";
import { ConnectProgram } from "../ConnectProgram.tsx";
import { Notices } from "../Notices.tsx";
import Prompts from "../play/Prompts.tsx";
import { Rules } from "../Rules.tsx";
import type { Session } from "../session.ts";
import { FactionChoice } from "./FactionChoice.tsx";
import { LobbySeats } from "./LobbySeats.tsx";
import { ProgramChoice } from "./ProgramChoice.tsx";

addText(lobby);

interface Props {
  session: Session;
  game: LoadedGame;
  match: MatchReply;
}

function JoinForm({ session, game, match }: Props): JSX.Element {
  const [name, setName] = useState(savedName);
  const [program, setProgram] = useState<Source | undefined>(undefined);
  const [faction, setFaction] = useState<string | undefined>(undefined);
  const [run, busy] = useTask(game.say);
  const submit = (event: Event): void => {
    event.preventDefault();
    writeEntry("name", name.trim());
    run(() =>
      joinMatch(session.id, {
        name,
        program: program?.source,
        language: program?.language,
        faction,
      }).then(() => session.reopen()),
    );
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{t("lobby.invited", { game: game.say("title") })}</h2>
      <NameField value={name} onChange={setName} />
      <FactionChoice
        game={game}
        options={match.options as Fields}
        seat={match.seats.findIndex(({ kind, name }) => kind === "human" && name === null)}
        value={faction}
        onChange={setFaction}
      />
      <ProgramChoice game={game} value={program} onChange={setProgram} />
      <button type="submit" class={session.token ? undefined : "primary big"} aria-busy={busy}>
        {t("lobby.join")}
      </button>
    </form>
  );
}

export default function Lobby(props: Props): JSX.Element {
  const { session, game, match } = props;
  const title = game.say("title");
  // The players of a rematch are offered their seats, so its link matters less than who has come.
  const isRematch = match.seats.some(({ reservedFor }) => reservedFor);
  const invite = (
    <section class="card stack">
      <h2>{t("lobby.invite")}</h2>
      <ShareLink
        path={`/m/${match.id}`}
        label={t("lobby.link")}
        text={t("lobby.shareText", { game: title })}
        qr
      />
    </section>
  );
  return (
    <Page title={title} cover={coverOf(match.game)} caption={game.say("goal")}>
      {session.connection.status.value === "offline" && <p class="notice">{t("link.offline")}</p>}
      <Notices match={match} />
      {session.token ? !isRematch && invite : <JoinForm {...props} />}
      <Prompts session={session} match={match} game={title} />
      <LobbySeats session={session} game={game} match={match} />
      {session.token && isRematch && invite}
      {session.token && match.seat === null && <JoinForm {...props} />}
      {session.token && <RecoveryCode />}
      <ConnectProgram session={session} game={game} match={match} class="card" />
      <details class="card">
        <summary>{t("match.help")}</summary>
        <Rules say={game.say} />
      </details>
    </Page>
  );
}
