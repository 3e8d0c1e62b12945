// Recognises a column of names by its header. If no header matches, the teacher picks the columns.

/** A header is matched after its accents, case and punctuation have been removed. */
const HEADERS = {
  first:
    /^((student|pupil|legal)s?)?(first(name)?|given(name)?|forename|vorname|rufname|prenom|voornaam|roepnaam|nombre|nome|imie|名)s?$/,
  particle: /^(tussenvoegsel|voorvoegsel)s?$/,
  last: /^((student|pupil|legal)s?)?(last(name)?|surname|familyname|nachname|familienname|nomdefamille|achternaam|familienaam|langname|apellido|cognome|sobrenome|nazwisko|姓|姓氏)s?$/,
  whole:
    /^((full|student|pupil|display)s?)?names?$|^(nameof(the)?)?(student|pupil|alumno|schuler(in)?(nen)?|schulername|eleve|leerling|nom|nomcomplet|nomprenom|naam|namevorname|nachnamevorname|last(name)?first(name)?|姓名|名字|学生|学生姓名)s?$/,
};
export type Column = keyof typeof HEADERS;

export function columnOf(cell: string): Column | undefined {
  if (/\d/.test(cell)) return undefined;
  const word = cell.normalize("NFD").toLowerCase().replace(/\P{L}/gu, "");
  return (Object.keys(HEADERS) as Column[]).find((column) => HEADERS[column].test(word));
}

export const isHeader = (row: string[]): boolean => row.some(columnOf);
