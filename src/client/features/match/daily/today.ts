// Loads and starts today's challenge. The profile's latest try is the entry `daily:try`.
import type { Reply } from "../../../../engine/api/index.ts";
import type { DailyOutcome } from "../../../../engine/api/types.ts";
import { unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { withHostKey } from "../../../base/api/host-key.ts";
import { playerName } from "../../../base/api/matches.ts";
import { api } from "../../../base/api/request.ts";
import { type LoadedGame, loadGame } from "../../../base/api/site.ts";
import { summariesOf } from "../../../base/api/summaries.ts";
import { navigate } from "../../../base/navigation.ts";
import { readEntry, writeEntry } from "../../../base/storage/entries.ts";
import { saveKeys } from "../../../base/storage/match-keys.ts";
import { myClubs } from "../../../base/storage/memberships.ts";
import { profileTokens, sync, syncInBackground } from "../../profile/sync.ts";
import { recordDaily } from "./streak.ts";

type Day = Reply<"GET /api/daily">;

interface Try {
  date: string;
  /** The id of the match. It is absent until the server has answered. */
  id?: string;
}

export interface Today {
  day: Day;
  game: LoadedGame;
  /** The id of the profile's match, once it has begun. */
  match?: string;
  outcome: DailyOutcome | null;
}

function tryOn(date: string): string | undefined {
  const latest = readEntry<Try>("daily:try");
  return latest?.date === date ? latest.id : undefined;
}

export async function loadToday(): Promise<Today> {
  const [day] = await Promise.all([api("GET /api/daily"), syncInBackground()]);
  const match = tryOn(day.date);
  const [game, [summary] = []] = await Promise.all([
    loadGame(day.game),
    match ? summariesOf([{ id: match }]) : undefined,
  ]);
  const daily = summary && "daily" in summary ? summary.daily : null;
  recordDaily({ daily, seat: 0 });
  return { day, game, match, outcome: daily?.outcome ?? null };
}

/** Opens the profile's match of today, which the server creates if there is none. */
export async function playToday({ date }: Day): Promise<void> {
  // Someone who is new here gets a profile with their first entry.
  writeEntry("daily:try", { date, id: tryOn(date) } satisfies Try);
  await sync();
  const [club] = myClubs().flatMap(({ id, token }) => (token ? { id, token } : []));
  const { id, token } = await withHostKey((headers) =>
    api("POST /api/daily", {
      token: profileTokens()[0],
      body: { name: playerName(), club },
      headers,
    }),
  );
  saveKeys(id, { token });
  writeEntry("daily:try", { date, id } satisfies Try);
  navigate(`/m/${id}`);
}

export function describeOutcome({ say }: LoadedGame, { won, measures }: DailyOutcome): string {
  return unchecked(say)(won ? "daily.won" : "daily.lost", measures);
}
