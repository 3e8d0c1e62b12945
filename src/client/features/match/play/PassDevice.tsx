import type { JSX } from "preact";
import { Badge } from "../../../../sdk/board/players.tsx";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { Banner } from "../../../../sdk/board/ui/Banner.tsx";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { listingOf } from "../../../base/games/listings.ts";
import { matchMessages } from "../../../base/text/en/match.ts";

addText(matchMessages);

interface Props {
  game: string;
  seat: number;
  name: string;
  onReady(): void;
}

/** Hides the board between the turns of people who share one device. */
export default function PassDevice({ game, seat, name, onReady }: Props): JSX.Element {
  return (
    <Page title={t("passDevice.pass", { name })}>
      <Banner art={listingOf(game)} />
      <button type="button" class="primary big" onClick={onReady}>
        <Badge seat={seat} />
        {t("passDevice.ready", { name })}
      </button>
    </Page>
  );
}
