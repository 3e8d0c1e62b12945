import { HAS_PUZZLES } from "games:listings";
import type { JSX } from "preact";
import { t } from "../../sdk/board/text/catalogue.ts";
import { TeachButton } from "../features/classroom/ClassCard.tsx";
import { CreateClubButton } from "../features/club/ClubCard.tsx";

/** Repeats the actions of the cards at the foot of the home page, which are far down on a phone. */
export default function Shortcuts(): JSX.Element {
  return (
    <>
      <a class="button paper" href="/c">
        {t("site.joinClass")}
      </a>
      <TeachButton class="paper" />
      <CreateClubButton class="paper" />
      {HAS_PUZZLES && (
        <a class="button paper" href="/puzzles">
          {t("puzzles.title")}
        </a>
      )}
    </>
  );
}
