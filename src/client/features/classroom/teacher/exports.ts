// Builds the files that a teacher downloads: the results as CSV, and the programs as a ZIP archive.

import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import type { Reply } from "../../../../engine/api/index.ts";
import type { PupilInfo, RoundReply, Standing } from "../../../../engine/api/types.ts";
import { EXTENSIONS } from "../../../../programs/file-names.ts";
import type { Say, SiteMessages } from "../../../../sdk/board/text/catalogue.ts";
import { fileName } from "./file-name.ts";

export type Cell = string | number | null | undefined;

/** The library's own pattern misses a text of several lines. */
const FORMULA = /^[=+\-@\t\r\n]/;

/**
 * A spreadsheet reads a CSV by its user's locale: where decimals have a comma, it expects semicolons.
 * The byte-order mark makes Excel read UTF-8, and text that could be a formula gets an apostrophe.
 */
export function spreadsheet(rows: Cell[][], locale?: string): string {
  const comma = (0.5).toLocaleString(locale).includes(",");
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" && comma ? String(cell).replace(".", ",") : cell)),
  );
  return `\ufeff${Papa.unparse(cells, { delimiter: comma ? ";" : ",", escapeFormulae: FORMULA })}\r\n`;
}

const STANDING_FIELDS = ["rank", "points", "wins", "played", "opposition"] as const;

/**
 * Returns a row for each pupil, with their standing, their points in each played round and their standing
 * in each contest.
 */
export function resultRows(
  { pupils, tournament }: { pupils: PupilInfo[]; tournament: Standing[] },
  rounds: (Pick<RoundReply, "kind" | "standings"> & { title: string })[],
  say: Say<SiteMessages>,
): Cell[][] {
  const columns = [
    ...STANDING_FIELDS.map((field) => ({
      title: say(`class.${field}`),
      standings: tournament,
      field,
    })),
    ...rounds.flatMap(({ kind, standings, title }) =>
      kind === "contest"
        ? STANDING_FIELDS.map((field) => ({
            title: `${title}: ${say(`class.${field}`)}`,
            standings,
            field,
          }))
        : [{ title, standings, field: "points" as const }],
    ),
  ];
  return [
    [say("export.realName"), say("export.nickname"), ...columns.map(({ title }) => title)],
    ...pupils.map(({ id, name, realName }) => [
      realName,
      name,
      ...columns.map(
        ({ standings, field }) => standings.find(({ pupil }) => pupil === id)?.[field],
      ),
    ]),
  ];
}

type HandedProgram = Reply<"GET /api/classes/{code}/programs">["programs"][number];

/**
 * Makes an archive with a folder for each game and a file for each pupil. The pupil's number keeps equal
 * names apart.
 */
export function programArchive(
  programs: HandedProgram[],
  pupils: PupilInfo[],
): Uint8Array<ArrayBuffer> {
  const files = programs.map(({ pupil, game, source, language = "script" }) => {
    const author = pupils.find(({ id }) => id === pupil);
    return [
      `${game}/${fileName(author?.realName ?? author?.name ?? "")} ${pupil}${EXTENSIONS[language] || ".txt"}`,
      strToU8(source),
    ];
  });
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}
