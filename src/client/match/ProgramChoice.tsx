import type { JSX } from "preact";
import { listingOf } from "../listings.ts";
import type { GameBook } from "../site.ts";
import { t } from "../text/index.ts";
import { Check } from "../ui/fields.tsx";
import { Lazy } from "../ui/Lazy.tsx";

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
