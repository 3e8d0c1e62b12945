import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  programArchive,
  resultRows,
  spreadsheet,
} from "../../src/client/features/classroom/teacher/exports.ts";
import { readClassList } from "../support/class-list.ts";

describe("a class list", () => {
  const NAMES = ["Zoë Käfer", "Émile O'Owl", "Zoë Käfer"];

  test.each([
    ["a name a line", "Zoë Käfer\nÉmile O'Owl\nZoë Käfer"],
    [
      "a column called #, with an error in it",
      "#,Name\n1,Zoë Käfer\n#N/A,Émile O'Owl\n3,Zoë Käfer",
    ],
    [
      "empty rows, stray spaces and Windows line ends",
      "\ufeff\r\n  Zoë\u00a0 Käfer \r\n\r\nÉmile O'Owl\r\nZoë Käfer\r\n\r\n",
    ],
    ["accents as separate marks", "Zoë Käfer\nÉmile O'Owl\nZoë Käfer".normalize("NFD")],
    ["numbering under a title", "Class 7b\n1. Zoë Käfer\n2. Émile O'Owl\n3) Zoë Käfer"],
    ["Last, First", "Käfer, Zoë\nO'Owl, Émile\nKäfer, Zoë"],
    ["Last, First under a header", "Name\nKäfer, Zoë\nO'Owl, Émile\nKäfer, Zoë"],
    [
      "Last, First in quotes",
      'ID,Student Name,Grade\n1,"Käfer, Zoë",7\n2,"O\'Owl, Émile",7\n3,"Käfer, Zoë",7',
    ],
    [
      "semicolons under a title",
      "Klasse 7b, 2026;;\n;;\nNr.;NACHNAME;Vorname\n1;Käfer;Zoë\n;;\n2;O'Owl;Émile\n3;Käfer;Zoë\nGesamt: 3;;",
    ],
    [
      "Name beside a first name",
      "sep=;\nName;Vorname;Klasse\nKäfer;Zoë;7b\nO'Owl;Émile;7b\nKäfer;Zoë;7b",
    ],
    [
      "a title that looks like a header",
      "Élèves\nNom\tPrénom\nKäfer\tZoë\nO'Owl\tÉmile\nKäfer\tZoë",
    ],
    ["cells pasted without a header", "1\tZoë\tKäfer\tf\n2\tÉmile\tO'Owl\tm\n3\tZoë\tKäfer\tf"],
    [
      "the whole name as well as its parts",
      "Name,First name,Last name\nZoë Käfer,Zoë,Käfer\nÉmile O'Owl,Émile,O'Owl\nZoë Käfer,Zoë,Käfer",
    ],
  ])("with %s gives the same names", (_, text) => expect(readClassList(text).names).toEqual(NAMES));

  test.each([
    ["Spanish headers", "Nombre;Apellidos\nTom;Berg\nMei;Lin\n"],
    [
      "a grade book's extra rows",
      'Student,ID,SIS User ID,Section,Quiz 1 (101)\n    Points Possible,,,,10\n"Berg, Tom",11,s11,7b,8\n"Lin, Mei",12,s12,7b,9\n"Student, Test",13,,7b,\n',
    ],
    [
      "a date, points and an average on top",
      "Last Name,First Name,Email Address,Quiz 1\nDate,,,3 Mar\nPoints,,,10\nClass average,,,8.5\nBerg,Tom,tom@example.org,8\nLin,Mei,mei@example.org,9\n",
    ],
    [
      "a login called name",
      "name\tLangname\tVorname\tKlasse\nBergTom\tBerg\tTom\t7b\nLinMei\tLin\tMei\t7b\n",
    ],
    ["a preferred name", "Name of student,Preferred name\nTom Berg,Tommy\nMei Lin,Mei\n"],
    ["one line", "Tom Berg, Mei Lin"],
    ["a mail program's addresses", "Tom Berg <tom@example.org>; Mei Lin <mei@example.org>"],
    ["quoted addresses", '"Berg, Tom" <tom@example.org>; "Lin, Mei" <mei@example.org>'],
  ])("with %s gives only the pupils", (_, text) =>
    expect(readClassList(text).names).toEqual(["Tom Berg", "Mei Lin"]),
  );

  test("of Last, First is not spoilt by a row in another form", () => {
    expect(readClassList("Berg, Tom\nLin, Mei\nAda Byron\nOwl, Jr., Zoë").names).toEqual([
      "Tom Berg",
      "Mei Lin",
      "Ada Byron",
      "Owl, Jr., Zoë",
    ]);
  });

  test("on one line has as many names as commas separate, and Last, First is one", () => {
    expect(readClassList("Tom Berg, Mei Lin, Omar Haddad, Ada Byron").names).toHaveLength(4);
    expect(readClassList("Berg, Tom").names).toEqual(["Tom Berg"]);
  });

  test("in any language is read by the header and columns that the teacher picks", () => {
    const text = "Sukunimi;Kylä;Etunimi\nBerg;Owlton;Tom\nLin;Foxham;Mei";
    expect(readClassList(text).fault).toBe("columns");
    expect(readClassList(text, { header: 0, columns: [2, 0] }).names).toEqual([
      "Tom Berg",
      "Mei Lin",
    ]);
  });

  test("joins Dutch and Chinese names as they are written", () => {
    expect(readClassList("Voornaam;Tussenvoegsel;Achternaam\nUil;van de;Boom").names).toEqual([
      "Uil van de Boom",
    ]);
    expect(readClassList("学号,姓,名\n1,熊,猫").names).toEqual(["熊猫"]);
  });

  test("loses the characters that draw nothing, but not a joiner inside a word", () => {
    const persian = "علی\u200cرضا";
    const { names } = readClassList(`Name\n\u200dZoë \u200b Käfer\n\u3164\n${persian}`);
    expect(names).toEqual(["Zoë Käfer", persian]);
  });

  test.each([
    ["spaces", " "],
    ["spaces that invisible characters separate", " \u200b"],
    ["empty columns", ";"],
  ])("with a long run of %s gives its names", (_, piece) => {
    const text = `Name;\nZoë${piece.repeat(120_000)}\nMei`;
    expect(readClassList(text).names).toEqual(["Zoë", "Mei"]);
  });

  test("keeps only the first accents of a long stack", () => {
    const { names } = readClassList(`Name\nX${"\u0301\u0323".repeat(120_000)}`);
    expect(names).toEqual([`X${"\u0323".repeat(4)}${"\u0301".repeat(4)}`]);
  });

  test.each([
    ["K\ufffdfer", { fault: "encoding" }],
    ["PK\u0003\u0004\0", { fault: "binary" }],
    ["Name\n", { fault: "empty" }],
    ["Zoë;Käfer;Owlton\nÉmile;O'Owl;Foxham", { fault: "columns" }],
    ['Name\nZoë\n"Émile\nZoë', { fault: "quotes", params: { line: 3 } }],
    ["Zoë\n".repeat(101), { fault: "many", params: { count: 101, limit: 100 } }],
    ["Z\n".repeat(130_000), { fault: "cells", params: { limit: 1000 } }],
    [`Name${";1".repeat(130_000)}\nZoë`, { fault: "cells" }],
    ["Z".repeat(81), { fault: "long" }],
    ["Z".repeat(3_000_000), { fault: "large" }],
  ])("that cannot be read says why (%#)", (text, fault) =>
    expect(readClassList(text)).toMatchObject(fault),
  );
});

test("results open in a spreadsheet of either locale, and a name stays text", () => {
  const rows = [
    ["=1+1", 'Zoë; "Z"', 2.5, null],
    ["@a", "+b", "-c", 1],
  ];
  expect(spreadsheet(rows, "en")).toBe(
    `\ufeff"'=1+1","Zoë; ""Z""",2.5,\r\n"'@a","'+b","'-c",1\r\n`,
  );
  expect(spreadsheet(rows, "de")).toBe(
    `\ufeff"'=1+1";"Zoë; ""Z""";2,5;\r\n"'@a";"'+b";"'-c";1\r\n`,
  );
});

test("the results have a contest's whole table", () => {
  const line = { pupil: 1, rank: 2, points: 3, wins: 3, played: 4, opposition: 5 };
  const teacher = { pupils: [{ id: 1, name: "Owl", realName: "Zoë" }], tournament: [] };
  const [header, row] = resultRows(
    teacher,
    [{ kind: "contest", title: "Contest", standings: [line] }],
    (key) => key,
  );
  expect([header.at(-5), row.slice(-5)]).toEqual(["Contest: class.rank", [2, 3, 3, 4, 5]]);
});

test("programs export as a file per pupil, whatever the pupils are called", () => {
  const pupils = [
    { id: 1, name: "../x" },
    { id: 2, name: "Owl", realName: "Zoë" },
    { id: 3, name: "Fox", realName: "Zoë" },
  ];
  const files = unzipSync(
    programArchive(
      pupils.map(({ id }) => ({ pupil: id, game: "beasts", source: `go ${id};` })),
      pupils,
    ),
  );
  expect(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual([
    ["beasts/_x 1.txt", "go 1;"],
    ["beasts/Zoë 2.txt", "go 2;"],
    ["beasts/Zoë 3.txt", "go 3;"],
  ]);
});
