// Tests `matchstick backup` and `matchstick restore` on the folders of real servers.
import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { unpack } from "../../src/cli/backup/archive.ts";
import { openDatabase } from "../../src/cli/sqlite.ts";
import { createClass, member } from "../support/classroom.ts";
import { startSite } from "../support/site.ts";

const scratch = mkdtempSync(join(tmpdir(), "matchstick-backup-"));
const file = join(scratch, "monday.backup");
const cli = (command, path, data) =>
  promisify(execFile)(process.execPath, ["dist/cli.js", command, path, "--data", data]);
const refuses = (run, text) =>
  expect(run).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining(text) });

let first;
let second;
beforeAll(async () => {
  [first, second] = [await startSite(), await startSite()];
});
afterAll(async () => {
  await Promise.all([first.stop(), second.stop()]);
  rmSync(scratch, { recursive: true });
});

test("a killed server's backup is restored into another folder, where play goes on", async () => {
  const match = await first.createMatch("realms", ["human", "human"]);
  await match.players[0].send({ type: "endTurn" });
  const seen = await match.players[1].read();
  const { code, teacher } = await createClass(first, 2);
  const pushKey = await first.ok("/api/push");
  const ticking = await first.createMatch("epochs", ["human", "easy"]);

  await refuses(cli("backup", file, first.data), "A running Matchstick is using");
  await first.killLauncher();
  await refuses(cli("backup", file, first.data), "is still using");
  expect(existsSync(file)).toBe(false);
  await first.revive();
  await first.kill();
  await cli("backup", file, first.data);

  await refuses(cli("restore", file, second.data), "A running Matchstick is using");
  await second.kill();
  expect((await cli("restore", file, second.data)).stdout).toContain("HOST_KEY");
  await second.revive();

  const player = second.viewer(match.id, match.players[1].token);
  expect(await player.read()).toMatchObject({ version: seen.version, view: seen.view });
  await player.send({ type: "endTurn" });
  expect((await player.read()).awaiting).toEqual([0]);
  expect(JSON.stringify(await member(second, code, teacher.token).read())).toContain("Pupil 2");
  expect(await second.ok("/api/push")).toEqual(pushKey);
  const tick = async () => (await second.viewer(ticking.id, ticking.players[0].token).read()).tick;
  await expect.poll(tick, { timeout: 30_000 }).toBeGreaterThan(await tick());
});

test("neither command overwrites anything, and each names what is missing", async () => {
  await refuses(cli("backup", file, first.data), "exists already");
  await refuses(cli("restore", file, first.data), "holds data already");
  await refuses(cli("backup", join(scratch, "new"), join(scratch, "typo")), "holds no data");
  await refuses(cli("restore", join(scratch, "typo"), join(scratch, "new")), "There is no file");
  await refuses(cli("restore", first.data, join(scratch, "new")), "is a folder");

  // A folder of the user's may happen to have the name that a server gives to its own.
  const notes = join(scratch, "home", "do", "notes.txt");
  mkdirSync(dirname(notes), { recursive: true });
  writeFileSync(notes, "Mark the homework");
  await refuses(cli("restore", file, join(scratch, "home")), "holds data already");
  expect(existsSync(notes)).toBe(true);
  await refuses(cli("backup", join(scratch, "new"), join(scratch, "home")), "holds no data");
});

test("a damaged or foreign file restores nothing", async () => {
  const whole = readFileSync(file);
  const bad = join(scratch, "bad");
  const edit = async (sql) => {
    writeFileSync(bad, whole);
    const database = await openDatabase(bad);
    database.exec(sql);
    database.close();
  };
  const damages = [
    () => writeFileSync(bad, "Ada,Bo"),
    () => writeFileSync(bad, whole.subarray(0, whole.length / 2)),
    () => edit("PRAGMA user_version = 2"),
    () => edit("UPDATE matchstick_files SET path = '../outside.sqlite' WHERE rowid = 3"),
    () => edit("UPDATE matchstick_files SET gzip = substr(gzip, 1, 12) WHERE rowid = 3"),
  ];
  for (const [index, damage] of damages.entries()) {
    await damage();
    await expect(unpack(bad, join(scratch, `try${index}`))).rejects.toThrow("is damaged");
  }
  const data = join(scratch, "data");
  await refuses(cli("restore", bad, data), "is damaged");
  expect(readdirSync(data)).toEqual(["lock"]);
});
