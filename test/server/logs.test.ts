import { expect, test, vi } from "vitest";
import { ADD } from "../support/toys.ts";
import { newClass } from "../support/workerd/classes.ts";
import { call, createMatch, meter, runAlarm } from "../support/workerd/workerd.ts";

test("the log is JSON lines, with no token, name, match id or class code", async () => {
  const lines = [];
  for (const level of ["log", "error"])
    vi.spyOn(console, level).mockImplementation((line) => lines.push(line));

  const match = await createMatch("turns", ["human", "human"]);
  const [me] = match.players;
  await me.trySend({ type: "throw" });
  meter(match).failure = `No room for ${match.id}, ${me.token} or https://push.test/subscription`;
  await me.trySend(ADD);
  meter(match).failure = null;
  await me.post("resign");
  await runAlarm(match);

  const group = await newClass(2);
  await group.teacher.post("start", { number: 1, game: "ticks" });
  const seat = await group.pupils[0].seat();
  await group.teacher.post("delete");

  const entries = lines.map((line) => JSON.parse(line));
  expect(entries.map(({ level, event, where }) => `${level} ${event ?? where}`)).toEqual([
    "info match_created",
    "error request",
    "error platform",
    "info match_over",
    "info match_deleted",
    "info class_created",
    "info match_created",
    "info match_deleted",
    "info class_deleted",
  ]);
  expect(entries[0]).toMatchObject({ game: "turns", seats: 2, inClass: false });
  expect(entries[1].detail).toContain("A fault in the rules");
  const holders = [match.host, ...match.players, group.teacher, ...group.pupils, seat];
  const secrets = [match.id, seat.id, group.code, "Player 1", "Pupil 1", "push.test"];
  for (const secret of [...secrets, ...holders.map(({ token }) => token)])
    expect(lines.join("\n")).not.toContain(secret);
});

test("the health route answers without a token", async () => {
  expect(await call("/api/health")).toMatchObject({ status: 200, body: { ok: true } });
});
