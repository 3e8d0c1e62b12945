// Goals and programs for tests of a class's tasks.
export const puzzle = (id) => ({ kind: "puzzle", puzzle: id });
export const FIRST_STEPS = puzzle("first-steps");
export const SOLUTION = "go(13)\ngo(13)\ngo(13)";

/** Returns the pupil's progress afterwards. */
export async function handIn(pupil, task, source, more = {}) {
  const body = { task, source, language: "python", ...more };
  return (await pupil.post("tasks/handin", body)).progress;
}

export async function setTasks({ teacher }, goals, terms = {}) {
  return (await teacher.post("tasks/set", { goals, ...terms })).tasks;
}
