import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../../engine/protocol.ts";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { GameBanner } from "../../../../sdk/board/ui/Banner.tsx";
import { NameField } from "../../../../sdk/board/ui/fields.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { joinMatch, savedName } from "../../../base/api/matches.ts";
import type { GameBook } from "../../../base/api/site.ts";
import { remember } from "../../../base/storage/entries.ts";
import { lobby } from "../../../base/text/en/lobby.ts";
import { ShareLink } from "../../../base/ui/ShareLink.tsx";
import { RecoveryCode } from "../../profile/PersonalLink.tsx";
import { Notices } from "../Notices.tsx";
import Prompts from "../play/Prompts.tsx";
import { Rules } from "../Rules.tsx";
import type { Session } from "../session.ts";
import { LobbySeats } from "./LobbySeats.tsx";
import { ProgramChoice } from "./ProgramChoice.tsx";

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
