// Makes inputs for a parser from its real examples. Every input has a bounded size.
import * as fc from "fast-check";
import { IS_LONG } from "./fuzz.ts";

/** In the short form, a repeated piece makes a text only this long. */
const SHORT_LONGEST = 5000;

/** These trip code that looks a word up in an object, reads a number, or counts characters. */
const ODD_WORDS = [
  ...["constructor", "__proto__", "toString", "length", "valueOf"],
  ...["0", "1", "-1", "0.5", "1e999", "1000000", "9".repeat(400), "٣"],
  ...[
    "\0",
    "\ud800",
    "\ufeff",
    "\ufffd",
    "\u00a0",
    "\u200b",
    "\u2028",
    "\u0301",
    "\u3164",
    "\u202e",
    "\r",
    "\r\n",
  ],
  ...["İ", "ß", "ﬁ", "熊", "😀", "“", "’", "–", '"', "\\", "$&"],
];
const ODD_VALUES = [
  ...[null, true, false, "", " ", [], {}, [null], [[]], "x".repeat(500)],
  ...[0, 1, 2, 3, -1, 0.01, 0.5, 100, 1e9, 8e15, 1e308, -1e308, 5e-324],
  ...ODD_WORDS,
];

const tokensOf = (text) => text.match(/[\p{L}_]+|\d+|[:=!<>]=|&&|\|\||\/\/| +|./gsu) ?? [];
const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
/** fast-check prefers small numbers, which would put most edits at the start of a file. */
const place = fc.noBias(fc.nat());

/**
 * Texts: examples with a few tokens or lines changed, jumbles of their tokens, and raw characters. One in
 * a hundred repeats a few tokens up to `longest` characters, which finds deep recursion and slow searches.
 */
export function texts(examples, { words = [], longest }) {
  const known = [...new Set([...examples.flatMap(tokensOf), ...words])];
  const token = weighted(
    [6, fc.constantFrom(...known)],
    [2, fc.constantFrom(" ", "\n", ...words)],
    [2, fc.constantFrom(...ODD_WORDS)],
    [1, fc.string({ unit: "binary", maxLength: 2 })],
  );
  const example = fc.constantFrom(...examples);
  const pick = (list, index) => list[index % list.length];
  const shapeOf = (word) => word.replace(/[\p{L}_]+/u, "a").replace(/\d+/, "0");

  const replaced = fc.tuple(place, fc.nat(2), token).map(([at, cut, put]) => (text) => {
    const tokens = tokensOf(text);
    return tokens.toSpliced(at % (tokens.length + 1), cut, put).join("");
  });
  // A word for a word, or a number for a number, often leaves a file that is still accepted.
  const swapped = fc.tuple(place, place).map(([at, other]) => (text) => {
    const tokens = tokensOf(`${text} `);
    const shape = shapeOf(pick(tokens, at));
    const alike = [...tokens, ...ODD_WORDS].filter((word) => shapeOf(word) === shape);
    return tokens.with(at % tokens.length, pick([...new Set(alike)], other)).join("");
  });
  const lineMoved = fc
    .tuple(place, fc.nat(1), fc.option(place, { freq: 2 }))
    .map(([at, cut, from]) => (text) => {
      const lines = text.split("\n");
      const copied = from === null ? [] : [pick(lines, from)];
      return lines.toSpliced(at % lines.length, cut, ...copied).join("\n");
    });
  const cutOff = place.map((at) => (text) => text.slice(0, at % (text.length + 1)));
  const edit = weighted([3, replaced], [6, swapped], [3, lineMoved], [1, cutOff]);

  const edited = fc
    .tuple(example, fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([text, edits]) => edits.reduce((all, change) => change(all), text));
  const jumble = (maxLength) =>
    fc
      .tuple(fc.array(token, { minLength: 1, maxLength, size: "max" }), fc.constantFrom("", " "))
      .map(([tokens, gap]) => tokens.join(gap));
  const repeated = fc.tuple(example, place, jumble(3)).map(([text, at, piece]) => {
    const length = IS_LONG ? longest : Math.min(longest, SHORT_LONGEST);
    const times = Math.floor((length - text.length) / (piece.length || 1));
    const split = at % (text.length + 1);
    return text.slice(0, split) + piece.repeat(Math.max(0, times)) + text.slice(split);
  });
  return fc.noBias(
    weighted([70, edited], [20, jumble(30)], [9, fc.string({ unit: "binary" })], [1, repeated]),
  );
}

/** Lists each field of a JSON value as its holder and its key. */
function fieldsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...fieldsOf(value[key])]);
}

/** JSON texts: examples with a few fields changed, which stay well formed, and some that are edited as text. */
export function jsonTexts(examples, { longest }) {
  const namesakes = Map.groupBy(examples.flatMap(fieldsOf), ([, key]) => key);
  const isList = Array.isArray;
  const change = fc.oneof(
    fc.constantFrom(...ODD_VALUES).map((odd) => (holder, key) => {
      holder[key] = structuredClone(odd);
    }),
    // What the same field holds elsewhere is often valid here too.
    place.map((index) => (holder, key) => {
      const others = namesakes.get(key) ?? [[holder]];
      holder[key] = structuredClone(others[index % others.length][0][key]);
    }),
    fc.constantFrom(-1, -0.01, 0.01, 1, 7).map((step) => (holder, key) => {
      if (typeof holder[key] === "number") holder[key] += step;
      else if (isList(holder)) holder.push(structuredClone(holder[key]));
    }),
    fc.constant((holder, key) => (isList(holder) ? holder.splice(key, 1) : delete holder[key])),
  );
  const edits = fc.array(fc.tuple(place, change), { minLength: 1, maxLength: 3 });
  const edited = fc.tuple(fc.constantFrom(...examples), edits).map(([example, changes]) => {
    const value = structuredClone(example);
    for (const [at, apply] of changes) {
      const fields = fieldsOf(value);
      if (fields.length > 0) apply(...fields[at % fields.length]);
    }
    return JSON.stringify(value);
  });
  const written = examples.map((example) => JSON.stringify(example, null, 1));
  return fc.noBias(weighted([4, edited], [1, texts(written, { longest })]));
}
