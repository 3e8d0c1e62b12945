// The files that a teacher takes away.
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import type { PupilInfo } from "../../../engine/classroom/protocol.ts";

export type Cell = string | number | null | undefined;

/**
 * A spreadsheet reads a CSV by its user's locale: where decimals have a comma, it expects semicolons.
 * The byte-order mark makes Excel read UTF-8, and text that could be a formula gets an apostrophe.
 */
export function spreadsheet(rows: Cell[][], locale?: string): string {
  const comma = (0.5).toLocaleString(locale).includes(",");
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" && comma ? String(cell).replace(".", ",") : cell)),
  );
  return `\ufeff${Papa.unparse(cells, { delimiter: comma ? ";" : ",", escapeFormulae: true })}\r\n`;
}

export interface Handed {
  pupil: number;
  game: string;
  source: string;
}

/** What no file system forbids or reads as a path. */
export function fileName(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N} ()'-]+/gu, "_").trim();
}

/** A folder per game and a file per pupil. The number keeps two pupils of one name apart. */
export function programArchive(programs: Handed[], pupils: PupilInfo[]): Uint8Array<ArrayBuffer> {
  const files = programs.map(({ pupil, game, source }) => {
    const author = pupils.find(({ id }) => id === pupil);
    return [
      `${game}/${fileName(author?.realName ?? author?.name ?? "")} ${pupil}.txt`,
      strToU8(source),
    ];
  });
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}
