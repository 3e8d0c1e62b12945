import { describe, expect, test } from "vitest";
import { evictClass, holderOf, newClass } from "../../support/workerd/classes.ts";
import { call, connect, ok, refusalOf, until } from "../../support/workerd/workerd.ts";

const socketOf = ({ code }, who, headers) =>
  connect({ path: `/api/classes/${code}`, headers }, who);

test("a class's code has no look-alikes, and creating it twice with one key makes one", async () => {
  const body = { title: "7b", key: "a random key" };
  const { status, body: made } = await call("/api/classes", { body });
  expect(status).toBe(201);
  expect(made.code).toMatch(/^[3479CDFHJKMNPRTWXY]{6}$/);
  expect(await ok("/api/classes", { body })).toEqual(made);
});

test("100 pupils behind one address mistype the code, join and all reconnect at once", async () => {
  const group = await newClass(0);
  const headers = { "CF-Connecting-IP": "203.0.113.9" };
  const typed = encodeURIComponent(
    ` ${group.code.slice(0, 3)} ${group.code.slice(3)}`.toLowerCase(),
  );
  const pupils = await Promise.all(
    Array.from({ length: 100 }, async (_, index) => {
      for (const wrong of ["AAAAAA", "BBBBBB", "C"])
        expect(refusalOf(await call(`/api/classes/${wrong}/join`, { headers, body: {} }))).toEqual([
          404,
          "unknown_class",
        ]);
      return ok(`/api/classes/${typed}/join`, {
        headers,
        body: index % 2 ? {} : { name: `Pupil ${index}` },
      });
    }),
  );
  expect(new Set(pupils.map(({ name }) => name)).size).toBe(100);
  const full = await group.stranger.tryPost("join", { name: "One more" });
  expect([full.status, full.body.error.message]).toEqual([409, "A class has at most 100 pupils."]);

  await group.teacher.post("start", { number: 1, game: "turns" });
  for (let wave = 0; wave < 3; wave++) {
    await evictClass(group);
    await Promise.all(
      pupils.map(async (pupil) => {
        const socket = await socketOf(group, pupil, headers);
        const { match } = (await socket.take(({ type }) => type === "class")).class.me;
        expect(
          (await call(`/api/matches/${match.id}`, { token: match.token, headers })).body.status,
        ).toBe("playing");
      }),
    );
  }
});

test("an address that goes on guessing is refused, hit or miss, but its pupils play on", async () => {
  const group = await newClass(1);
  const headers = { "CF-Connecting-IP": "203.0.113.10" };
  let guesses = 0;
  // The count starts again with each minute, so up to twice the limit can pass.
  await until(async () => {
    const answers = await Promise.all(
      Array.from({ length: 100 }, () => call("/api/classes/AAAAAA", { headers })),
    );
    guesses += 100;
    if (answers.some(({ status }) => status !== 429)) return false;
    return (await call(`/api/classes/${group.code}`, { headers })).status === 429;
  });
  expect(guesses).toBeGreaterThan(2000);
  expect(
    (await call(`/api/classes/${group.code}`, { headers, token: group.pupils[0].token })).status,
  ).toBe(200);
});

test("a nickname is taken in any letter case, a repeated join makes one pupil, and a lock keeps newcomers out", async () => {
  const { stranger, teacher } = await newClass(1);
  expect(refusalOf(await stranger.tryPost("join", { name: "PUPIL  1" }))).toEqual([
    409,
    "name_taken",
  ]);
  expect(await stranger.post("join", { key: "k" })).toEqual(
    await stranger.post("join", { key: "k" }),
  );
  await teacher.post("settings", { locked: true });
  expect(refusalOf(await stranger.tryPost("join", { name: "New" }))).toEqual([403, "class_locked"]);
  expect((await teacher.read()).teacher.pupils).toHaveLength(2);
});

test("a class list keeps two pupils of one name, adds nobody twice, and is refused whole past 100", async () => {
  const { teacher } = await newClass(0);
  const realNames = async () =>
    (await teacher.read()).teacher.pupils.map(({ realName }) => realName);
  await teacher.post("list", { names: ["Pupil A", "Pupil A"] });
  await teacher.post("list", { names: ["pupil a", "Pupil B", "Pupil A"] });
  expect(
    refusalOf(
      await teacher.tryPost("list", { names: Array.from({ length: 98 }, (_, n) => `N${n}`) }),
    ),
  ).toEqual([409, "class_full"]);
  expect(await realNames()).toEqual(["Pupil A", "Pupil A", "Pupil B"]);
});

test.each([
  ["de", /^\w+er \w+$/],
  ["nl", /^(\w+e|Gouden) \w+$/],
  ["zh", /^\p{Script=Han}{5}$/u],
])(
  "with the locale %s, a class list gets 100 different nicknames in that language",
  async (locale, pattern) => {
    const { teacher } = await newClass(0);
    await teacher.post("list", { names: Array.from({ length: 100 }, (_, n) => `N${n}`), locale });
    const names = (await teacher.read()).teacher.pupils.map(({ name }) => name);
    expect(new Set(names).size).toBe(100);
    for (const name of names) expect(name).toMatch(pattern);
  },
);

describe("next week", () => {
  test("a slip opens the same place with its drafts, in a locked class too, and shuts the old device out", async () => {
    const group = await newClass(0);
    await group.teacher.post("list", { names: ["Pupil A"] });
    const [{ slip }] = (await group.teacher.read()).teacher.pupils;
    const before = await group.join({ slip });
    const socket = await socketOf(group, before);
    await before.post("drafts", { drafts: { "beasts.txt": "half a progr" } });
    await group.teacher.post("settings", { locked: true });
    await evictClass(group);
    const after = await group.join({ slip: `${slip.slice(0, 4)} ${slip.slice(4)}`.toLowerCase() });
    expect([after.id, after.name]).toEqual([before.id, before.name]);
    expect(await after.get("drafts")).toEqual({ drafts: { "beasts.txt": "half a progr" } });
    expect(await socket.closed).toBe(4401);
    expect(refusalOf(await before.tryGet("drafts"))).toEqual([401, "not_in_class"]);
    expect(refusalOf(await group.stranger.tryPost("join", { slip: "AAAAAAAA" }))).toEqual([
      403,
      "unknown_slip",
    ]);
  });

  test("a replaced personal code, and the device that used it, open nothing", async () => {
    const group = await newClass(1);
    const { slip } = (await group.pupils[0].read()).me;
    await group.teacher.post("reslip", { pupil: 1 });
    expect((await group.pupils[0].tryGet("")).status).toBe(401);
    expect((await group.stranger.tryPost("join", { slip })).status).toBe(403);
    const [fresh] = (await group.teacher.read()).teacher.pupils;
    expect((await group.join({ slip: fresh.slip })).id).toBe(1);
  });

  test("nicknames open their places once the teacher approves them all, and not before", async () => {
    const group = await newClass(2);
    const asked = await Promise.all(
      ["pupil 1", "Pupil 2"].map((name) => group.stranger.post("return", { name })),
    );
    const [first, second] = asked.map(({ token }) => holderOf(group, token));
    expect(await first.read()).toMatchObject({
      role: "returning",
      request: asked[0].number,
      standings: [],
    });
    expect(refusalOf(await first.tryGet("drafts"))).toEqual([403, "pupil_required"]);
    await group.teacher.post("approve", { numbers: asked.map(({ number }) => number) });
    expect([(await first.read()).me.id, (await second.read()).me.id]).toEqual([1, 2]);
    expect(refusalOf(await group.stranger.tryPost("return", { name: "Nobody" }))).toEqual([
      404,
      "unknown_nickname",
    ]);
  });
});

describe("a pupil", () => {
  const BODIES = {
    settings: { locked: true },
    list: { names: ["X"] },
    rename: { pupil: 1, name: "X" },
    remove: { pupil: 1 },
    reslip: { pupil: 1 },
    approve: { numbers: [] },
    start: { number: 1, game: "turns" },
    project: { match: null },
    "second-teacher": { on: true },
    "tasks/set": { goals: [{ kind: "puzzle", puzzle: "first-steps" }] },
    "tasks/edit": { tasks: [] },
    "tasks/remove": { tasks: [] },
    "tasks/review": { pupil: 1, task: 1 },
    "tasks/project": { attempt: null },
  };

  test("can do nothing of the teacher's, and neither can the projector or a stranger", async () => {
    const group = await newClass(2);
    const { paths } = await ok("/api/openapi.json");
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, { summary }]) =>
        /^(First t|T)eacher:/.test(summary) ? [[method, path.split("{code}/")[1]]] : [],
      ),
    );
    expect(routes).toHaveLength(26);
    const before = await group.teacher.read();
    const screen = holderOf(group, before.teacher.screenToken);
    for (const [method, route] of routes) {
      const ask = async (who) =>
        (await (method === "get" ? who.tryGet(route) : who.tryPost(route, BODIES[route]))).status;
      expect([
        route,
        await ask(group.pupils[1]),
        await ask(group.stranger),
        await ask(screen),
      ]).toEqual([route, 403, 401, route === "overview" ? 200 : 403]);
    }
    expect(await group.teacher.read()).toEqual(before);
  });

  test("is sent no real name, and nobody else's program or slip, and nor is the projector", async () => {
    const group = await newClass(2);
    const [author, other] = group.pupils;
    await group.teacher.post("rename", { pupil: author.id, realName: "Secret Name" });
    await author.post("drafts", { drafts: { "beasts.txt": "secretdraft" } });
    await author.post("handin", { game: "worms", source: "secretword := 1; print secretword;" });
    const socket = await socketOf(group, other);
    await group.teacher.post("start", { number: 1, game: "worms" });
    const seat = await other.seat();
    await group.teacher.post("end");
    const { teacher } = await group.teacher.read();
    const screen = holderOf(group, teacher.screenToken);
    const seen = [
      await other.read(),
      await other.get("rounds/1"),
      await other.get("drafts"),
      await seat.read(),
      await seat.get("replay"),
      await seat.get(`replay?seat=${1 - (await seat.read()).seat}`),
      socket.messages,
      await screen.read(),
      await group.stranger.read(),
    ];
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`secret|${teacher.pupils[0].slip}`, "i"));
    expect((await group.teacher.get("programs")).programs).toEqual([
      { pupil: 1, game: "worms", source: "secretword := 1; print secretword;" },
    ]);
  });
});
