import type { JSX } from "preact";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { Params } from "../../../../sdk/game/text.ts";
import type { MissionProps } from "./use-mission.ts";
import "./campaign.css";

function Star({ earned }: { earned: boolean }): JSX.Element {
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

/** Lists what each star takes. After the match, `earned` says which of them the player got. */
export function Targets({
  loaded: { say },
  mission: { goal, options, bonuses },
  earned,
}: MissionProps & { earned?: boolean[] }): JSX.Element {
  const sentences = bonuses.map((target) =>
    say(`target.${target.measure}`, {
      count: "atLeast" in target ? target.atLeast : target.atMost,
    }),
  );
  return (
    <ul class={earned ? "targets judged" : "targets"}>
      {[say(goal, options as Params), ...sentences].map((sentence, index) => (
        <li key={sentence} class="row">
          <Star earned={earned?.[index] ?? true} />
          {sentence}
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
