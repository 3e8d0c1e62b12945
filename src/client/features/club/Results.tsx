import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubMatchInfo, ClubReply, ClubResult } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { api } from "../../base/api/request.ts";
import { language } from "../../base/text/language.ts";
import { type ClubProps, nameIn, namesIn, opponentsIn, titleOf } from "./club-client.ts";
import { MatchRow } from "./MatchRow.tsx";

const SHOWN_AT_FIRST = 4;

function describeOutcome(club: ClubReply, members: number[], result: ClubResult): string {
  const decliner = members[result.declinedBy ?? -1];
  if (decliner !== undefined) return t("club.calledOffBy", { name: nameIn(club, decliner) });
  if (result.reason === "declined") return t("result.declined");
  const [winner, ...others] = members.filter((_, seat) => result.ranks[seat] === 1);
  if (winner === undefined || result.together) return t("status.over");
  return others.length > 0 ? t("result.draw") : t("result.winner", { name: nameIn(club, winner) });
}

/** Lists the players from first to last, each with the change of their rating. */
function Players(props: { club: ClubReply; members: number[]; result: ClubResult }): JSX.Element {
  const { ranks, changes } = props.result;
  if (!changes)
    return (
      <span class="club-players">
        {namesIn(props.club, props.members)} <i>{t("club.unrated")}</i>
      </span>
    );
  const signed = new Intl.NumberFormat(language, { signDisplay: "exceptZero" });
  const players = props.members
    .map((member, seat) => ({ member, rank: ranks[seat] ?? 0, change: changes[seat] ?? 0 }))
    .sort((a, b) => a.rank - b.rank);
  return (
    <span class="club-players">
      {players.map(({ member, change }) => (
        <span key={member}>
          <bdi>{nameIn(props.club, member)}</bdi>{" "}
          <strong class={change < 0 ? "lost" : "gained"}>{signed.format(change)}</strong>
        </span>
      ))}
    </span>
  );
}

/** A reply holds the latest results, and earlier pages are fetched on request. */
function useResults({ club, token }: ClubProps): [ClubMatchInfo[], (() => Promise<void>) | null] {
  const [earlier, setEarlier] = useState<Pick<ClubReply, "matches" | "next"> | null>(null);
  const [isWhole, setWhole] = useState(false);
  const latest = club.matches.filter(({ result }) => result);
  const known = [
    ...new Map([...latest, ...(earlier?.matches ?? [])].map((one) => [one.id, one])).values(),
  ];
  const page = (earlier ?? club).next;
  if (!isWhole && known.length > SHOWN_AT_FIRST)
    return [known.slice(0, SHOWN_AT_FIRST), async () => setWhole(true)];
  if (page === null) return [known, null];
  const fetchPage = async (): Promise<void> => {
    const { matches, next } = await api("GET /api/clubs/{id}", {
      params: { id: club.id },
      token,
      query: { page },
    });
    setEarlier({ matches: [...known, ...matches], next });
  };
  return [known, fetchPage];
}

export function Results(
  props: ClubProps & { onPlayAgain(opponents: number[]): void },
): JSX.Element {
  const { club, games } = props;
  const [results, showMore] = useResults(props);
  const [run, busy] = useTask();
  const day = new Intl.DateTimeFormat(language, { day: "numeric", month: "short" });
  const row = (match: ClubMatchInfo, result: ClubResult): JSX.Element => {
    const opponents = opponentsIn(club, match);
    return (
      <MatchRow
        key={match.id}
        club={club.id}
        match={match}
        title={describeOutcome(club, match.members, result)}
        detail={
          <>
            <Players club={club} members={match.members} result={result} />
            {titleOf(games, match.game)} · {day.format(result.endedAt)}
          </>
        }
      >
        {match.token && opponents.length > 0 && (
          <button type="button" onClick={() => props.onPlayAgain(opponents)}>
            {t("club.again")}
          </button>
        )}
      </MatchRow>
    );
  };
  return (
    <section class="card stack" aria-label={t("club.results")}>
      <h2>{t("club.results")}</h2>
      {results.length === 0 ? (
        <p class="quiet">{t("club.results.none")}</p>
      ) : (
        <ul class="my-matches">{results.map((one) => one.result && row(one, one.result))}</ul>
      )}
      {showMore && (
        <button type="button" aria-busy={busy} onClick={() => run(showMore)}>
          {t("club.results.more")}
        </button>
      )}
    </section>
  );
}
