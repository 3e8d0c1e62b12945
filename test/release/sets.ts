// What is kept of a release. VERSION.json lists its surface. VERSION.zip and VERSION.live.zip each
// hold a server's data folder, and in answers.json the keys to it and what that server answered.
// VERSION.browser.zip has only answers.json, with what a browser stored.
import { globSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

export const FOLDER = "test/release/stored";

export const releases = () =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".json"))
    .map((name) => name.replace(/\.json$/, ""));

export const browserSets = () =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".browser.zip"))
    .map((name) => name.replace(/\.zip$/, ""));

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
