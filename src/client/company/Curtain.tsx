import type { JSX } from "preact";
import { Badge } from "../players.tsx";
import { company } from "../text/company.ts";
import { addText, t } from "../text/index.ts";
import { GameBanner } from "../ui/GameBanner.tsx";
import { Page } from "../ui/Page.tsx";

addText(company);

interface Props {
  game: string;
  seat: number;
  name: string;
  onReady(): void;
}

/** Hides the board between the turns of people who share one device. */
export default function Curtain({ game, seat, name, onReady }: Props): JSX.Element {
  return (
    <Page title={t("curtain.pass", { name })}>
      <GameBanner game={game} />
      <button type="button" class="primary big" onClick={onReady}>
        <Badge seat={seat} />
        {t("curtain.ready", { name })}
      </button>
    </Page>
  );
}
