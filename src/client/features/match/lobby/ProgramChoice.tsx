import type { JSX } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Check } from "../../../../sdk/board/ui/fields.tsx";
import type { GameBook } from "../../../base/api/site.ts";
import { listingOf } from "../../../base/games/listings.ts";
import { Lazy } from "../../../base/ui/Lazy.tsx";

interface Props {
  book: GameBook;
  value: string | undefined;
  onChange(program: string | undefined): void;
}

/** In games that have programs, lets a player bring one. */
export function ProgramChoice({ book, value, onChange }: Props): JSX.Element | null {
  const { programField } = listingOf(book.info.id);
  if (!programField) return null;
  return (
    <>
      <Check
        label={t("lobby.program")}
        value={value !== undefined}
        onChange={(on) => onChange(on ? "" : undefined)}
      />
      {value !== undefined && (
        <Lazy load={programField} say={book.say} value={value} onChange={onChange} />
      )}
    </>
  );
}
