// Sets up a match of a program against bots that runs in the browser.

import { LocalMatch, type LocalSeat } from "../../../../engine/local-match.ts";
import { freeSeat } from "../../../../engine/match/state.ts";
import type { Player } from "../../../../sdk/board/players.tsx";
import type { TrialPlan } from "../../../../sdk/board/programs/contract.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { Game, GameTypes, Result } from "../../../../sdk/game/contract.ts";
import { playersOf } from "../../../base/games/seats.ts";
import type { Snapshot } from "../../replay/Scrubber.tsx";

/** The scrubber needs these in order to show a trial match. */
export interface Recording {
  level: unknown;
  snapshots: Snapshot[];
  result: Result | null;
}

export function difficultiesOf({ rules }: TrialPlan): string[] {
  return Object.keys(rules.bots ?? {});
}

/**
 * The seed depends only on the match's number, so that two versions of a program can be compared.
 * Without a script, seat 0 waits for commands.
 */
export function trialMatch(
  { rules, options, bots }: TrialPlan,
  difficulty: string,
  number: number,
  script?: string,
): LocalMatch {
  const game = { ...rules, options: { parse: () => options } } as unknown as Game;
  const seats = Array.from(
    { length: bots },
    (): LocalSeat<GameTypes> => ({ bot: rules.bots?.[difficulty] }),
  );
  return new LocalMatch(game, options, [{ program: script }, ...seats], `trial ${number}`);
}

export function trialPlayers({ bots }: TrialPlan, difficulty: string): Player[] {
  const difficulties = [null, ...Array<string>(bots).fill(difficulty)];
  return playersOf(
    difficulties.map((level, team) => ({
      ...freeSeat(team),
      level,
      kind: level ? "bot" : "program",
      name: level ? null : t("editor.you"),
    })),
  );
}
