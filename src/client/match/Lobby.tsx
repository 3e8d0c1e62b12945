import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../engine/protocol.ts";
import Prompts from "../company/Prompts.tsx";
import { joinMatch, savedName } from "../matches.ts";
import { RecoveryCode } from "../profile/PersonalLink.tsx";
import type { GameBook } from "../site.ts";
import { remember } from "../stored.ts";
import { addText, t } from "../text/index.ts";
import { lobby } from "../text/lobby.ts";
import { NameField } from "../ui/fields.tsx";
import { GameBanner } from "../ui/GameBanner.tsx";
import { useTask } from "../ui/hooks.ts";
import { Page } from "../ui/Page.tsx";
import { ShareLink } from "../ui/ShareLink.tsx";
import { Rules } from "./Help.tsx";
import { LobbySeats } from "./LobbySeats.tsx";
import { Notices } from "./Notices.tsx";
import { ProgramChoice } from "./ProgramChoice.tsx";
import type { Session } from "./session.ts";

addText(lobby);

interface Props {
  session: Session;
  book: GameBook;
  match: MatchReply;
}

function JoinForm({ session, book }: Props): JSX.Element {
  const [name, setName] = useState(savedName);
  const [program, setProgram] = useState<string | undefined>(undefined);
  const [run, busy] = useTask(book.say);
  const submit = (event: Event): void => {
    event.preventDefault();
    remember("name", name.trim());
    run(() => joinMatch(session.id, { name, program }).then(() => session.reopen()));
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{t("lobby.invited", { game: book.say("title") })}</h2>
      <NameField value={name} onChange={setName} />
      <ProgramChoice book={book} value={program} onChange={setProgram} />
      <button type="submit" class="primary big" aria-busy={busy}>
        {t("lobby.join")}
      </button>
    </form>
  );
}

export default function Lobby(props: Props): JSX.Element {
  const { session, book, match } = props;
  const title = book.say("title");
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
    <Page title={title}>
      <GameBanner game={match.game}>
        <p>{book.say("goal")}</p>
      </GameBanner>
      {session.connection.link.value === "offline" && <p class="notice">{t("link.offline")}</p>}
      <Notices match={match} />
      {session.token ? invite : <JoinForm {...props} />}
      <Prompts session={session} match={match} game={title} />
      <LobbySeats session={session} book={book} match={match} />
      {session.token && match.seat === null && <JoinForm {...props} />}
      {session.token && <RecoveryCode />}
      <details class="card">
        <summary>{t("match.help")}</summary>
        <Rules say={book.say} />
      </details>
    </Page>
  );
}
