import type { JSX } from "preact";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { isMet } from "../../../../sdk/game/missions.ts";
import type { Params } from "../../../../sdk/game/text.ts";
import type { PlayedMission } from "./use-mission.ts";
import "./campaign.css";

export function Star({ earned }: { earned: boolean }): JSX.Element {
  return (
    <span class={earned ? "star earned" : "star"}>
      <Glyph name="star" />
    </span>
  );
}

export function Stars({ count, of }: { count: number; of: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("campaign.stars", { count, of })}>
      {Array.from({ length: of }, (_, index) => (
        <Star key={index} earned={index < count} />
      ))}
    </span>
  );
}

/**
 * Lists what each star takes, and how far the player is. After the match, `earned` says which stars they got.
 * Until then, a bonus is lit once it is reached. One for staying under a limit is decided only at the end.
 */
export function Targets({
  loaded: { say },
  mission: { goal, options, bonuses },
  measures,
  earned,
}: PlayedMission & { earned?: boolean[] }): JSX.Element {
  const rows = bonuses.map((target) => {
    const [kind, count] =
      "atLeast" in target ? ["atLeast", target.atLeast] : ["atMost", target.atMost];
    return {
      sentence: say(`target.${target.measure}.${kind}`, { count }),
      progress: `${measures[target.measure] ?? 0}/${count}`,
      met: "atLeast" in target && isMet(target, measures),
    };
  });
  const first = { sentence: say(goal, options as Params), progress: "", met: false };
  return (
    <ul class="targets">
      {[first, ...rows].map(({ sentence, progress, met }, index) => (
        <li key={sentence} class="row">
          <Star earned={earned?.[index] ?? met} />
          <span class="grow">{sentence}</span>
          <small>{progress}</small>
          {earned && (
            <span class="visually-hidden">
              {t(earned[index] ? "campaign.earned" : "campaign.missed")}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
