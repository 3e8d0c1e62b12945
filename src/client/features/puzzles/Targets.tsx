import type { JSX } from "preact";
import { t, type UncheckedSay } from "../../../sdk/board/text/catalogue.ts";
import { bonusSentence, type Puzzle } from "../../../sdk/game/puzzles.ts";
import { Star } from "../match/campaign/Stars.tsx";
import { MOST_STARS } from "./progress.ts";

interface Props {
  puzzle: Puzzle;
  say: UncheckedSay;
  /** After a run, this says which bonuses it met. */
  earned?: boolean[];
  /** With this, a function is named as on its block. */
  asBlock?(name: string): string;
}

/** Lists what each star takes. */
export function Targets({ puzzle: { goal, bonuses }, say, earned, asBlock }: Props): JSX.Element {
  const rows = [
    { ...goal, stars: MOST_STARS - bonuses.length, isMet: true },
    ...bonuses.map((bonus, index) => ({
      ...bonusSentence(
        asBlock && "written" in bonus ? { ...bonus, written: asBlock(bonus.written) } : bonus,
      ),
      stars: 1,
      isMet: earned?.[index] ?? true,
    })),
  ];
  return (
    <ul class="targets">
      {rows.map(({ code, params, stars, isMet }, row) => (
        <li key={row} class="row">
          <span class="grow">{say(code, params)}</span>
          <span class="stars">
            {Array.from({ length: stars }, (_, star) => (
              <Star key={star} earned={isMet} />
            ))}
          </span>
          {earned && (
            <span class="visually-hidden">{t(isMet ? "campaign.earned" : "campaign.missed")}</span>
          )}
        </li>
      ))}
    </ul>
  );
}
