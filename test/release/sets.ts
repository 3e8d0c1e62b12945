// A release's set: VERSION.json lists its surface; VERSION.zip holds a server's data folder, and
// in answers.json the keys to it and what that server answered.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

export const FOLDER = "test/release/stored";

export const releases = () =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".zip"))
    .map((name) => name.replace(/\.zip$/, ""));

export function writeSet(version, { surface, files, answers }) {
  writeFileSync(`${FOLDER}/${version}.json`, `${JSON.stringify(surface, null, 1)}\n`);
  const entries = { ...files, "answers.json": strToU8(JSON.stringify(answers)) };
  writeFileSync(`${FOLDER}/${version}.zip`, zipSync(entries, { level: 9 }));
}

export function readSet(version) {
  const { "answers.json": answers, ...files } = unzipSync(readFileSync(`${FOLDER}/${version}.zip`));
  const surface = JSON.parse(readFileSync(`${FOLDER}/${version}.json`, "utf8"));
  return { surface, files, answers: JSON.parse(strFromU8(answers)) };
}
