import type { ComponentChildren, JSX } from "preact";
import type { GroupInfo, RoundReply } from "../../../engine/api/types.ts";
import type { MatchRef } from "../../../engine/classroom/state.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { navigate, path } from "../../base/navigation.ts";
import { lendKeys } from "../../base/storage/match-keys.ts";
import { untilFinished } from "./finished.ts";
import type { ClassLink } from "./link.ts";

const MOST_NAMED = 4;

/** Opens a match of the class. A finished match opens as a replay, from its start. */
export async function openMatch(
  link: ClassLink,
  place: MatchRef,
  finished: boolean,
): Promise<void> {
  const { id, token } = await link.call("POST /api/classes/{code}/watch", { body: place });
  if (finished) await untilFinished({ id, token });
  const as = link.connection.match.peek()?.role === "pupil" ? "token" : "hostToken";
  lendKeys(id, { [as]: token, back: path.peek() });
  navigate(`/m/${id}${finished ? "/replay" : ""}`);
}

function whoPlays({ pupils, size }: GroupInfo, index: number, names: RoundReply["names"]): string {
  if (pupils.length > MOST_NAMED) return t("class.largeMatch", { number: index + 1, count: size });
  const bots = size > pupils.length ? [t("class.bots", { count: size - pupils.length })] : [];
  return [...pupils.map((pupil) => names[pupil] ?? "–"), ...bots].join(" · ");
}

interface Props {
  link: ClassLink;
  round: RoundReply;
  pupil: number;
  /** Renders further buttons for a match. */
  more?(place: MatchRef): ComponentChildren;
}

/** Lists one pupil's finished matches of a round, each with a button to watch it. */
export function RoundMatches({ link, round, pupil, more }: Props): JSX.Element {
  const [run, busy] = useTask();
  const own = [...round.groups.entries()].filter(
    ([, { pupils, ranks }]) => ranks && pupils.includes(pupil),
  );
  return (
    <ul class="seats">
      {own.map(([index, group]) => (
        <li key={index} class="row wrap">
          <span class="chip">
            {t("class.place", { rank: group.ranks?.[group.pupils.indexOf(pupil)] ?? 0 })}
          </span>
          <bdi class="grow">{whoPlays(group, index, round.names)}</bdi>
          <button
            type="button"
            onClick={() => run(() => openMatch(link, { round: round.number, group: index }, true))}
            aria-busy={busy}
          >
            {t("class.watch")}
          </button>
          {more?.({ round: round.number, group: index })}
        </li>
      ))}
    </ul>
  );
}
