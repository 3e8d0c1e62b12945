// This module splits an economy file into words and punctuation, and undoes the substitutions that
// word processors make.

export interface Token {
  /** The word is in lower case and has no accents. */
  word: string;
  /** The text is as the author typed it. */
  text: string;
  line: number;
}

const TOKEN = /\[[^[\]]*\]|-?\s*\d[\p{L}\p{N}]*|[\p{L}\p{N}_][\p{L}\p{N}\p{M}_'-]*|\S/gu;
const ACCENTS = /[\u0300-\u036f]/g;

function fold(text: string): string {
  const plain = text.toLowerCase().normalize("NFD").replace(ACCENTS, "").normalize("NFC");
  return plain.replaceAll("œ", "oe").replaceAll("æ", "ae").replace(/\s/g, "");
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
}

function tidy(line: string): string {
  return line
    .replace(/[‘’ʼ´`′]/g, "'")
    .normalize("NFKC")
    .replace(/#.*/s, "")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/["“”„«»•]|^\s*[-*]\s+(?=\p{L})/gu, " ")
    .replace(/(\p{L}) ?' ?(?=\p{L})/gu, "$1'")
    .replaceAll(";", ",")
    .replace(/\s+/g, " ");
}

export function tokenise(text: string): Token[] {
  return linesOf(text).flatMap((line, index) =>
    (tidy(line).match(TOKEN) ?? []).map((typed) => ({
      word: fold(typed),
      text: typed.trim(),
      line: index + 1,
    })),
  );
}

export function isName({ word }: Token): boolean {
  return /^[\p{L}_]/u.test(word);
}

export function isNumeric({ word }: Token): boolean {
  return /^-?\p{N}/u.test(word);
}
