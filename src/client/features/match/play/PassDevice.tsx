import type { JSX } from "preact";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { Page } from "../../../../sdk/board/ui/Page.tsx";
import { coverOf } from "../../../base/games/listings.ts";
import { matchMessages } from "../../../base/text/en/match.ts";
import { Greeting } from "../../../base/ui/Greeting.tsx";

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
    <Page title={t("passDevice.pass", { name })} cover={coverOf(game)}>
      <Greeting seat={seat} mood="waving" lit>
        <button type="button" class="primary big" onClick={onReady}>
          {t("passDevice.ready", { name })}
        </button>
      </Greeting>
    </Page>
  );
}
