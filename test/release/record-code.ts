import { until } from "./play.ts";

/** Each program counts the rounds in a closure, and prints the count. */
const COUNTERS = {
  python: `def counter():
    calls = []
    def count():
        calls.append(1)
        return len(calls)
    return count
count = counter()
def act(view):
    print(count())
    hide()
`,
  javascript: `const count = ((calls) => () => ++calls)(0);
function act(view) {
  print(count());
  hide();
}
`,
};

/** A paused match of a program in each language, with variables that have lasted some rounds. */
export async function recordCode(site) {
  const { id, host, spectator } = await site.createMatch("beasts", ["human", "human", "easy"], {
    join: 0,
    seed: "code",
  });
  const tokens = [];
  for (const [language, program] of Object.entries(COUNTERS))
    tokens.push((await spectator.post("join", { name: language, program, language })).token);
  await until(async () => (await site.viewer(id, tokens[0]).read()).tick >= 3);
  await host.post("pause");
  const authors = [];
  for (const token of tokens)
    authors.push({ token, ...(await site.viewer(id, token).get("output")) });
  return { id, hostToken: host.token, authors };
}
