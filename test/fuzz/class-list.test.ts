import { expect } from "vitest";
import { LIST_BYTES } from "../../src/client/features/classroom/teacher/class-list/table.ts";
import { ROUTES } from "../../src/engine/api/index.ts";
import { readClassList } from "../support/class-list.ts";
import { expectLineOf, fuzz } from "./fuzz.ts";
import { texts } from "./inputs.ts";

/** These are faults of the whole list, and of no one line. */
const WHOLE = ["large", "cells", "binary", "encoding", "empty", "columns", "many"];

const lists = texts(
  [
    "Class 7b\n1. Zoë Käfer\n2. Émile O'Owl\n3) Berg, Tom\n",
    'ID,Student Name,Grade\r\n1,"Käfer, Zoë",7\r\n2,"O\'Owl, Émile",7\r\n',
    "sep=;\nKlasse 7b, 2026;;\n;;\nNr.;NACHNAME;Vorname\n1;Käfer;Zoë\n2;Lin;Mei\nGesamt: 2;;",
    "Voornaam\tTussenvoegsel\tAchternaam\nUil\tvan de\tBoom\nMei\t\tLin\n",
    "# Export\n学号|姓|名\n1|熊|猫\n2|林|梅\n",
    '"Berg, Tom" <tom@example.org>; Mei Lin <mei@example.org>',
  ],
  { words: [...'",;\t|#=<>@-'], longest: LIST_BYTES },
);

fuzz(
  "a class list gives names that the server takes, or says where it fails",
  lists,
  300,
  (text) => {
    const { names, fault, params } = readClassList(text);
    if (names) ROUTES["POST /api/classes/{code}/list"].body.parse({ names });
    else if (fault === "quotes") expectLineOf(text, params.line);
    else if (!WHOLE.includes(fault)) expect(params.name).toMatch(/\S/);
    return Boolean(names);
  },
);
