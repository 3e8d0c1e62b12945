import type { ComponentChildren, JSX } from "preact";
import type { GroupInfo, RoundReply } from "../../../engine/api/types.ts";
import type { MatchRef } from "../../../engine/classroom/state.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { navigate, path } from "../../base/navigation.ts";
import { setTemporaryKeys } from "../../base/storage/match-keys.ts";
import type { ClassClient } from "./class-client.ts";
import { waitUntilOver } from "./wait-until-over.ts";

const MAX_NAMES = 4;

/** Opens a match of the class. A finished match opens as a replay, from its start. */
export async function openMatch(
  client: ClassClient,
  matchRef: MatchRef,
  finished: boolean,
): Promise<void> {
  const { id, token } = await client.call("POST /api/classes/{code}/watch", { body: matchRef });
  if (finished) await waitUntilOver({ id, token });
  const tokenField = client.connection.reply.peek()?.role === "pupil" ? "token" : "hostToken";
  setTemporaryKeys(id, { [tokenField]: token, classPath: path.peek() });
  navigate(`/m/${id}${finished ? "/replay" : ""}`);
}

export function describeGroup(
  { pupils, size }: GroupInfo,
  index: number,
  names: RoundReply["names"],
): string {
  if (pupils.length > MAX_NAMES) return t("class.largeMatch", { number: index + 1, count: size });
  const bots = size > pupils.length ? [t("class.bots", { count: size - pupils.length })] : [];
  return [...pupils.map((pupil) => names[pupil] ?? "–"), ...bots].join(" · ");
}

interface Props {
  client: ClassClient;
  round: RoundReply;
  pupil: number;
  /** Renders further buttons for a match. */
  more?(matchRef: MatchRef): ComponentChildren;
}

/** Lists one pupil's finished matches of a round, each with a button to watch it. */
export function RoundMatches({ client, round, pupil, more }: Props): JSX.Element {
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
          <bdi class="grow">{describeGroup(group, index, round.names)}</bdi>
          {!round.imported && (
            <>
              <button
                type="button"
                onClick={() =>
                  run(() => openMatch(client, { round: round.number, group: index }, true))
                }
                aria-busy={busy}
              >
                {t("class.watch")}
              </button>
              {more?.({ round: round.number, group: index })}
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
