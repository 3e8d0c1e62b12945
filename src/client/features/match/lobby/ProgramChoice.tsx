import type { JSX } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Check } from "../../../../sdk/board/ui/fields.tsx";
import type { Source } from "../../../../sdk/game/programs.ts";
import type { LoadedGame } from "../../../base/api/site.ts";
import { listingOf } from "../../../base/games/listings.ts";
import { LazyProgramField } from "../../editor/LazyProgramField.tsx";

interface Props {
  game: LoadedGame;
  value: Source | undefined;
  onChange(program: Source | undefined): void;
}

/** Lets a player bring a program, if the game has programs. */
export function ProgramChoice({ game, value, onChange }: Props): JSX.Element | null {
  if (!listingOf(game.info.id).programs) return null;
  return (
    <>
      <Check
        label={t("lobby.program")}
        value={value !== undefined}
        onChange={(on) => onChange(on ? { source: "" } : undefined)}
      />
      {value !== undefined && <LazyProgramField game={game.info.id} onChange={onChange} />}
    </>
  );
}
