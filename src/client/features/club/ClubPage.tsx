import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClubReply } from "../../../engine/api/types.ts";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { type Loaded, useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { Page } from "../../../sdk/board/ui/Page.tsx";
import { endsMembership } from "../../base/api/club-seats.ts";
import { api } from "../../base/api/request.ts";
import { listGames } from "../../base/api/site.ts";
import { takeFragment } from "../../base/navigation.ts";
import { forgetMembership, membershipOf, saveMembership } from "../../base/storage/memberships.ts";
import { club as messages } from "../../base/text/en/club.ts";
import { ErrorPage } from "../../base/ui/ErrorPage.tsx";
import { useRefresh } from "../../base/ui/use-refresh.ts";
import { Alerts } from "../profile/Alerts.tsx";
import { alertState } from "../profile/push.ts";
import { syncInBackground } from "../profile/sync.ts";
import { type ClubProps, followClub, isFollowed, opponentsIn, saveSeatsIn } from "./club-client.ts";
import { DailyScores } from "./DailyScores.tsx";
import { HeadToHead } from "./HeadToHead.tsx";
import { Invite } from "./Invite.tsx";
import { JoinClub } from "./JoinClub.tsx";
import { Members } from "./Members.tsx";
import { Results } from "./Results.tsx";
import { RunningMatches } from "./RunningMatches.tsx";
import { Settings } from "./Settings.tsx";
import { StartDialog } from "./StartDialog.tsx";
import "../match/list/my-matches.css";
import "./club.css";

addText(messages);

/** Someone who is alone in their club is waiting for others to join, so the page asks this often. */
const REFRESH_ALONE_MS = 4000;

/** A match's end screen links here with `#again=MATCH`. The fragment may also still hold the invite. */
function takeOpponents(club: ClubReply): number[] | null {
  const id = takeFragment().get("again");
  const match = club.matches.find((one) => one.id === id);
  return match ? opponentsIn(club, match) : null;
}

function Overview({ isStale, ...props }: ClubProps & { isStale: boolean }): JSX.Element {
  const { club } = props;
  const [opponents, setOpponents] = useState(() => takeOpponents(club));
  const [offersAlerts] = useState(() => alertState() === "off");
  return (
    <Page title={club.title} class="club">
      {isStale && (
        <p class="notice" role="status">
          {t("club.stale")}
        </p>
      )}
      <div class="club-columns">
        <div class="stack">
          <RunningMatches {...props} />
          <Members {...props} onPlay={(member) => setOpponents([member])} />
          <Invite club={club} />
        </div>
        <div class="stack">
          {props.games.some(({ daily }) => daily) && <DailyScores {...props} />}
          <Results {...props} onPlayAgain={setOpponents} />
          <HeadToHead club={club} />
          <details class="card" open={offersAlerts}>
            <summary>{t("alerts.title")}</summary>
            <div class="stack">
              <Alerts />
            </div>
          </details>
          <Settings {...props} />
        </div>
      </div>
      {opponents && (
        <StartDialog {...props} opponents={opponents} onClose={() => setOpponents(null)} />
      )}
    </Page>
  );
}

interface MemberPageProps {
  id: string;
  token: string;
  onRemoved(): void;
}

function MemberPage({ id, token, onRemoved }: MemberPageProps): JSX.Element {
  const [{ value: club, error }, setLoaded] = useState<Loaded<ClubReply>>({});
  const { value: games, error: gamesError } = useLoaded(listGames, []);
  const refresh = async (): Promise<void> => {
    try {
      const reply = await api("GET /api/clubs/{id}", { params: { id }, token });
      if (membershipOf(id)?.token !== token) return;
      saveMembership(id, { title: reply.title });
      saveSeatsIn(
        id,
        reply.matches.filter(({ result }) => !result),
      );
      setLoaded({ value: reply });
    } catch (failure) {
      if (endsMembership(failure)) onRemoved();
      else setLoaded(({ value }) => ({ value, error: failure }));
    }
  };
  useRefresh(refresh, [], club?.members.length === 1 ? REFRESH_ALONE_MS : undefined);
  useEffect(() => {
    if (!club) return;
    // If following fails, it is tried again on the next visit. Once it works, the club finds today's score.
    if (!isFollowed(id)) followClub(id, token).then(refresh, () => {});
  }, [club === undefined]);
  const failure = gamesError ?? (club ? undefined : error);
  if (failure) return <ErrorPage message={explain(failure)} retry />;
  if (!club || !games) return <Loading />;
  return <Overview {...{ club, games, token, refresh }} isStale={error !== undefined} />;
}

export default function ClubPage({ id }: { id: string }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const reread = (): void => setChanges(changes + 1);
  // The profile may have joined on another device, or may still have to be restored from the cookie.
  const { value: isKnown } = useLoaded(async () => {
    if (!membershipOf(id)?.token) await syncInBackground();
    return true;
  }, []);
  const { token, ownerToken } = membershipOf(id) ?? {};
  const onRemoved = (): void => {
    if (ownerToken) saveMembership(id, { token: undefined });
    else forgetMembership(id);
    reread();
  };
  if (token) return <MemberPage key={token} id={id} token={token} onRemoved={onRemoved} />;
  return isKnown ? <JoinClub id={id} onJoined={reread} /> : <Loading />;
}
