// What is kept of a release. VERSION.json lists its surface. VERSION.zip and VERSION.live.zip each
// hold a server's data folder, and in answers.json the keys to it and what that server answered.
import { globSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

export const FOLDER = "test/release/stored";

/** This set holds a club in its first stored format, which is later than release 0.1.0. */
export const CLUB_SET = "club-1";

export const releases = () =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".json"))
    .map((name) => name.replace(/\.json$/, ""));

export function writeSurface(version, surface) {
  writeFileSync(`${FOLDER}/${version}.json`, `${JSON.stringify(surface, null, 1)}\n`);
}

export function readSurface(version) {
  return JSON.parse(readFileSync(`${FOLDER}/${version}.json`, "utf8"));
}

/** The databases of a server that is not running, by path. */
export function dataFiles({ data }) {
  const paths = globSync("do/**/*.{sqlite,sqlite-wal}", { cwd: data });
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(data, path))]));
}

export function writeSet(name, { files, answers }) {
  const entries = { ...files, "answers.json": strToU8(JSON.stringify(answers)) };
  writeFileSync(`${FOLDER}/${name}.zip`, zipSync(entries, { level: 9 }));
}

export function readSet(name) {
  const { "answers.json": answers, ...files } = unzipSync(readFileSync(`${FOLDER}/${name}.zip`));
  return { files, answers: JSON.parse(strFromU8(answers)) };
}
