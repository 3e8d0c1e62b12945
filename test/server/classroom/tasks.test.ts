import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import forager from "../../../examples/beasts/forager.py?raw";
import { CLASS_FILE } from "../../../src/engine/classroom/file-format.ts";
import { hashToken } from "../../../src/engine/group/tokens.ts";
import { PAINT } from "../../../src/games/beasts/puzzles/world.ts";
import { games } from "../../../src/games/index.ts";
import { FIRST_STEPS, handIn, puzzle, SOLUTION, setTasks } from "../../support/tasks.ts";
import { PASS } from "../../support/toys.ts";
import {
  classStub,
  evictClass,
  holderOf,
  newClass,
  runClassAlarm,
} from "../../support/workerd/classes.ts";
import { meterOf } from "../../support/workerd/meter.ts";
import {
  connect,
  DAY,
  pass,
  refusalOf,
  until,
  viewer,
  wait,
} from "../../support/workerd/workerd.ts";

const gridOf = async ({ teacher }, query = "") => (await teacher.get(`tasks/grid${query}`)).pupils;
const attemptsOf = async ({ teacher }, pupil, task) =>
  (await teacher.get(`tasks/attempts?task=${task}&pupil=${pupil.id}`)).attempts;
const screenOf = async (group) => holderOf(group, (await group.teacher.read()).teacher.screenToken);
const painted = (row) => ({
  kind: "painting",
  painting: { game: "beasts", title: "Mine", brief: "", rows: [row.join("")], energy: 20 },
});

/** Returns all that the class has stored, as one text. */
function storedText(group) {
  return runInDurableObject(classStub(group), (_, { storage: { kv, sql } }) => {
    const hasTable = sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'attempts'").toArray()[0];
    return JSON.stringify([
      [...kv.list()],
      hasTable && sql.exec("SELECT * FROM attempts").toArray(),
    ]);
  });
}

describe("setting tasks", () => {
  test("a repeated request sets them once, and a hidden task does not exist for pupils", async () => {
    const group = await newClass(1);
    const [pupil] = group.pupils;
    const terms = { key: "once", due: Date.now() + DAY };
    expect(await setTasks(group, [FIRST_STEPS, puzzle("long-road")], terms)).toEqual([1, 2]);
    expect(await setTasks(group, [FIRST_STEPS, puzzle("long-road")], terms)).toEqual([1, 2]);
    expect(await setTasks(group, [FIRST_STEPS], { hidden: true })).toEqual([3]);
    expect((await pupil.read()).me.tasks).toMatchObject([
      { id: 1, batch: 1, due: terms.due, outOf: 3 },
      { id: 2, batch: 1 },
    ]);
    const body = { task: 3, source: SOLUTION, language: "python" };
    expect(refusalOf(await pupil.tryPost("tasks/handin", body))).toEqual([404, "unknown_task"]);
    wait(DAY);
    await group.teacher.post("tasks/edit", { tasks: [3], hidden: false });
    expect((await pupil.read()).me.tasks[2]).toMatchObject({ id: 3, setAt: Date.now() });
  });

  test("a class refuses more painted puzzles than it can send to all pupils at once", async () => {
    const { teacher } = await newClass(0);
    const { painting } = painted([PAINT.start, PAINT.flag]);
    const goals = [{ kind: "painting", painting: { ...painting, brief: "长".repeat(600) } }];
    for (let count = 0; count < 34; count++) await teacher.post("tasks/set", { goals });
    expect(refusalOf(await teacher.tryPost("tasks/set", { goals }))).toEqual([
      409,
      "tasks_too_large",
    ]);
    expect((await teacher.read()).teacher.tasks).toHaveLength(34);
  });

  test("a pupil is sent the class when their tasks change, and not for a hidden task or another's comment", async () => {
    const group = await newClass(2);
    const socket = await connect({ path: `/api/classes/${group.code}` }, group.pupils[0]);
    const [task] = await setTasks(group, [FIRST_STEPS]);
    const { version } = await group.teacher.read();
    await socket.take((message) => message.class.version === version);
    await setTasks(group, [FIRST_STEPS], { hidden: true });
    await group.teacher.post("tasks/review", { pupil: 2, task, comment: "Count." });
    await group.teacher.post("tasks/edit", { tasks: [task], due: 1 });
    const next = await socket.take((message) => message.class.version > version);
    expect(next.class.me.tasks).toMatchObject([{ due: 1 }]);
    socket.close();
  });

  test("one goal that cannot be set refuses them all", async () => {
    const { teacher } = await newClass(0);
    const refusal = async (goal, terms) =>
      (await teacher.tryPost("tasks/set", { goals: [FIRST_STEPS, goal], ...terms })).body.error
        .code;
    expect([
      await refusal(puzzle("none")),
      await refusal(puzzle("round-by-round"), { notation: "blocks" }),
      await refusal(painted([PAINT.start, PAINT.wall, PAINT.wall, PAINT.flag])),
      await refusal({ kind: "mission", game: "realms", mission: "none" }),
      await refusal({ kind: "duel", game: "worms", level: "none" }),
    ]).toEqual([
      "unknown_puzzle",
      "notation_not_offered",
      "invalid_painting",
      "unknown_mission",
      "unknown_bot",
    ]);
    expect((await teacher.read()).teacher.tasks).toEqual([]);
  });
});

describe("handing in", () => {
  test("the server runs each program, keeps the best stars, and names the error", async () => {
    const group = await newClass(1);
    const [pupil] = group.pupils;
    const [task] = await setTasks(group, [FIRST_STEPS]);
    expect(await handIn(pupil, task, "go(13")).toMatchObject({
      stars: 0,
      latest: { error: { kind: "syntax", code: "refusal.code_unclosed_bracket", line: 1 } },
    });
    expect(await handIn(pupil, task, SOLUTION)).toMatchObject({ stars: 3, solvedAt: Date.now() });
    expect(await handIn(pupil, task, SOLUTION)).toMatchObject({ attempts: 2 });
    await evictClass(group);
    const after = await handIn(pupil, task, "go(13);", { language: "javascript", stars: 3 });
    expect(after).toMatchObject({
      attempts: 3,
      stars: 3,
      latest: { stars: 0, error: { kind: "goal" } },
    });
    expect(await gridOf(group)).toEqual({ [pupil.id]: { [task]: after } });
  });

  test("each attempt has a fresh seed, and only the last 30 are kept, in order", async () => {
    const group = await newClass(1);
    const [pupil] = group.pupils;
    const [task] = await setTasks(group, [puzzle("which-way")]);
    for (let number = 1; number <= 33; number++) {
      wait(10_000);
      expect((await handIn(pupil, task, `go(13) # ${number}`)).stars).toBe(0);
    }
    const attempts = await attemptsOf(group, pupil, task);
    expect(attempts.map(({ number }) => number)).toEqual(
      Array.from({ length: 30 }, (_, index) => index + 4),
    );
    expect(new Set(attempts.map(({ seed }) => seed)).size).toBe(30);
    expect(await storedText(group)).not.toContain('# 3\\"');
  });

  test("a painted puzzle is checked in its world, and only in the language that was fixed", async () => {
    const group = await newClass(1);
    const [pupil] = group.pupils;
    const [task] = await setTasks(group, [painted([PAINT.start, PAINT.flag])], {
      notation: "blocks",
    });
    const typed = await pupil.tryPost("tasks/handin", {
      task,
      source: "go(13)",
      language: "python",
    });
    expect(refusalOf(typed)).toEqual([400, "notation_fixed"]);
    expect((await handIn(pupil, task, "go(11)", { blocks: "{}" })).stars).toBe(0);
    expect((await handIn(pupil, task, "go(13)", { blocks: "{}" })).stars).toBe(3);
  });

  test("a hand-in whose write fails is not half stored", async () => {
    const group = await newClass(1);
    const [pupil] = group.pupils;
    const [task] = await setTasks(group, [FIRST_STEPS]);
    const storage = meterOf(classStub(group).id);
    storage.commitFailure = "disk full";
    const body = { task, source: SOLUTION, language: "python" };
    expect((await pupil.tryPost("tasks/handin", body)).status).toBe(503);
    storage.commitFailure = null;
    expect([await gridOf(group), await attemptsOf(group, pupil, task)]).toEqual([{}, []]);
    expect(await handIn(pupil, task, SOLUTION)).toMatchObject({ attempts: 1, stars: 3 });
  });

  test("a duel is ten matches on the server, and its check survives an eviction", async () => {
    const group = await newClass(2);
    const options = games.find(({ id }) => id === "beasts").paces.now.options;
    const [task] = await setTasks(group, [
      { kind: "duel", game: "beasts", level: "easy", options },
    ]);
    const [idle, eater] = group.pupils;
    expect((await handIn(eater, task, "def act(view)")).latest.error.kind).toBe("syntax");
    expect((await handIn(idle, task, "def act(view):\n    goo(7)")).latest).toBe(null);
    const early = await idle.tryPost("tasks/handin", { task, source: "", language: "python" });
    expect(refusalOf(early)).toEqual([409, "check_running"]);
    await handIn(eater, task, forager);
    await runClassAlarm(group);
    await evictClass(group);
    const latestOf = async (pupil) => (await pupil.get("tasks/mine")).progress[task].latest;
    while (!(await latestOf(eater))) await runClassAlarm(group);
    const [lost, won] = [await latestOf(idle), await latestOf(eater)];
    expect(lost).toMatchObject({ stars: 0, error: { code: "script.misspelt_name", line: 2 } });
    expect(won.wins).toBeGreaterThan(lost.wins);
    expect(won.stars > 0).toBe(won.wins >= 7);
    expect((await idle.read()).me.workVersion).toBe(1);
  });

  test("a mission is a match on the server, whose end becomes an attempt", async () => {
    const group = await newClass(1);
    const [pupil] = group.pupils;
    const [mission] = games.find(({ id }) => id === "realms").campaign.missions;
    const [task] = await setTasks(group, [
      { kind: "mission", game: "realms", mission: mission.id },
    ]);
    const key = await pupil.post("tasks/mission", { task });
    expect(await pupil.post("tasks/mission", { task })).toEqual(key);
    const seat = viewer(key.id, key.token);
    expect(await seat.read()).toMatchObject({ seat: 0, mission: { id: mission.id } });
    await seat.post("resign");
    expect(await pupil.get("tasks/mine")).toMatchObject({
      mission: null,
      progress: { [task]: { attempts: 1, latest: { stars: 0 } } },
    });
    const second = await pupil.post("tasks/mission", { task });
    expect((await seat.tryGet()).status).toBe(404);
    await group.teacher.post("remove", { pupil: pupil.id });
    expect((await viewer(second.id).tryGet()).status).toBe(404);
  });
});

describe("a mission", () => {
  async function begin(game) {
    const group = await newClass(1);
    const [pupil] = group.pupils;
    const [task] = await setTasks(group, [{ kind: "mission", game, mission: "duel" }]);
    const key = await pupil.post("tasks/mission", { task });
    return { group, pupil, task, key, seat: viewer(key.id, key.token) };
  }

  test("that is won earns the stars that its match counted", async () => {
    const { group, pupil, task, seat } = await begin("turns");
    await seat.send({ type: "add", amount: 9 });
    await seat.send(PASS);
    await until(async () => (await gridOf(group))[pupil.id]);
    expect(await attemptsOf(group, pupil, task)).toMatchObject([
      { number: 1, result: { stars: 2 } },
    ]);
  });

  test("in real time follows its pupil to another device, and starts when they say", async () => {
    const { group, pupil, task, key, seat } = await begin("ticks");
    const moved = await group.join({ slip: (await pupil.read()).me.slip });
    const { id, token } = await moved.post("tasks/mission", { task });
    expect([id, (await seat.tryGet()).status]).toEqual([key.id, 401]);
    await viewer(id, token).post("resume");
    await pass(key, 1000);
    expect((await moved.get("tasks/mine")).progress[task]).toMatchObject({ attempts: 1, stars: 0 });
  });

  test("in real time is refused while the pupil's allowance would not last", async () => {
    const { group, pupil, task, seat } = await begin("ticks");
    await seat.post("resign");
    await pupil.get("tasks/mine");
    await runInDurableObject(classStub(group), (_, { storage: { kv } }) => {
      const row = kv.get("roll");
      const roster = JSON.parse(row.json);
      roster.pupils[0].taskRows = { left: 0, at: Date.now() };
      kv.put("roll", { ...row, json: JSON.stringify(roster) });
    });
    await evictClass(group);
    expect(refusalOf(await pupil.tryPost("tasks/mission", { task }))).toEqual([
      429,
      "played_enough",
    ]);
    wait(20 * 60_000);
    expect((await pupil.tryPost("tasks/mission", { task })).status).toBe(200);
  });
});

describe("the teacher's view", () => {
  test("a comment answers a call for help, and a mark stays with the teacher", async () => {
    const group = await newClass(2);
    const [pupil, other] = group.pupils;
    const [task] = await setTasks(group, [FIRST_STEPS]);
    await handIn(other, task, "go(13)");
    wait(1000);
    const since = `?since=${(await group.teacher.get("tasks/grid")).at}`;
    await pupil.post("tasks/help", { task });
    expect(await gridOf(group, since)).toEqual({
      [pupil.id]: { [task]: { attempts: 0, stars: 0, helpSince: Date.now() } },
    });
    await group.teacher.post("tasks/review", { pupil: pupil.id, task, comment: "Count.", mark: 2 });
    expect((await pupil.read()).me.workVersion).toBe(1);
    const own = { attempts: 0, stars: 0, comment: "Count." };
    expect((await pupil.get("tasks/mine")).progress).toEqual({ [task]: own });
    expect((await gridOf(group))[pupil.id][task]).toEqual({ ...own, mark: 2 });
    await group.teacher.post("tasks/review", { pupil: pupil.id, task, mark: null });
    expect((await gridOf(group))[pupil.id][task]).toEqual(own);
  });

  test("nothing of a pupil's work reaches a classmate or the projector", async () => {
    const group = await newClass(2);
    const [author, classmate] = group.pupils;
    const screen = await screenOf(group);
    const [task] = await setTasks(group, [FIRST_STEPS]);
    const path = `/api/classes/${group.code}`;
    const sockets = [await connect({ path }, classmate), await connect({ path }, screen)];
    const visible = () =>
      Promise.all(
        [classmate, screen, group.stranger].map(async (one) => ({
          ...(await one.read()),
          version: 0,
        })),
      );
    const before = await visible();
    await handIn(author, task, `${SOLUTION} # secret`);
    await author.post("tasks/help", { task });
    await group.teacher.post("tasks/review", {
      pupil: author.id,
      task,
      comment: "secret",
      mark: 1,
    });
    expect(await visible()).toEqual(before);
    for (const one of [classmate, screen])
      expect((await one.tryGet(`tasks/attempts?task=${task}&pupil=${author.id}`)).status).toBe(403);
    expect((await classmate.get(`tasks/attempts?task=${task}`)).attempts).toEqual([]);

    await group.teacher.post("tasks/project", { attempt: { pupil: author.id, task, number: 1 } });
    await sockets[1].take((message) => message.class.screen.programSince);
    expect(await screen.get("tasks/projected")).toEqual({
      task: before[0].me.tasks[0],
      program: { source: `${SOLUTION} # secret`, language: "python" },
    });
    expect((await classmate.tryGet("tasks/projected")).status).toBe(403);
    expect(JSON.stringify(sockets.map(({ messages }) => messages))).not.toContain("secret");
    for (const socket of sockets) socket.close();
  });

  test("removing a task, a pupil or the class deletes the attempts", async () => {
    const group = await newClass(2);
    const tasks = await setTasks(group, [FIRST_STEPS, FIRST_STEPS]);
    for (const pupil of group.pupils) {
      for (const task of tasks) {
        const text = `work of ${pupil.id} on ${task}`;
        await handIn(pupil, task, `# ${text}`);
        await group.teacher.post("tasks/review", { pupil: pupil.id, task, comment: text });
      }
    }
    const kept = async () =>
      [...new Set((await storedText(group)).match(/(?<=work of )\d on \d/g))].sort();
    expect(await kept()).toEqual(["1 on 1", "1 on 2", "2 on 1", "2 on 2"]);
    await group.teacher.post("tasks/remove", { tasks: [1] });
    expect(await kept()).toEqual(["1 on 2", "2 on 2"]);
    await group.teacher.post("tasks/project", { attempt: { pupil: 1, task: 2, number: 1 } });
    await group.teacher.post("remove", { pupil: 1 });
    expect(await kept()).toEqual(["2 on 2"]);
    expect((await group.teacher.read()).screen.programSince).toBe(null);
    await group.teacher.post("delete");
    expect(await kept()).toEqual([]);
  });

  test("a removed pupil leaves no time of their last visit, and no allowance", async () => {
    const group = await newClass(2);
    const [task] = await setTasks(group, [FIRST_STEPS]);
    for (const pupil of group.pupils) await handIn(pupil, task, SOLUTION);
    await group.teacher.post("remove", { pupil: 1 });
    const rows = new Map(JSON.parse(await storedText(group))[0]);
    const keysOf = (name) => Object.keys(JSON.parse(rows.get(name).json));
    expect([keysOf("seen"), keysOf("allowances")]).toEqual([
      [hashToken(group.pupils[1].token)],
      ["2"],
    ]);
  });

  test.each([
    ["tasks/remove", ({ tasks }) => ({ tasks })],
    ["remove", ({ pupils }) => ({ pupils })],
  ])("%s deletes a large class's attempts in slices, across an eviction", async (route, bodyOf) => {
    const group = await newClass(0);
    const pupils = [1, 2, 3, 4];
    const tasks = await setTasks(group, Array(150).fill(FIRST_STEPS));
    await group.teacher.post("import", {
      ...CLASS_FILE,
      pupils: pupils.map((id) => ({ id, name: `P${id}`, realName: null })),
      progress: pupils.flatMap((pupil) =>
        tasks.map((task) => ({ pupil, task, attempts: 30, stars: 0, comment: "Count." })),
      ),
      attempts: pupils.map((pupil) => ({
        pupil,
        task: 1,
        number: 30,
        at: 1,
        seed: "Count.",
        result: { stars: 0 },
      })),
    });
    await group.teacher.post(route, bodyOf({ tasks, pupils }));
    expect(await storedText(group)).toContain("purging");
    expect((await group.teacher.get("export")).part.progress ?? []).toEqual([]);
    await evictClass(group);
    await runClassAlarm(group);
    expect(await storedText(group)).not.toMatch(/Count\.|purging/);
  });
});
