// Checks a scene as the server will, and says in the player's language what is wrong with it. This
// module brings zod along, so it is loaded only once a file has been chosen.
import type { z } from "zod";
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { sceneRefusal, sceneSeats } from "../../rules/scenes.ts";
import { type Scene, scene } from "../../rules/schemas.ts";
import type { Say } from "../types.ts";

function explainIssue(issue: z.core.$ZodIssue, say: Say): string {
  const [list, index] = issue.path;
  const number = Number(index) + 1;
  const isEntry = typeof index === "number" && (list === "worms" || list === "food");
  const place = isEntry ? say(`setup.scene.${list}`, { number }) : say("setup.scene.whole");
  const field = String(issue.path.filter((key) => typeof key === "string").at(-1) ?? "");
  if (issue.code === "unrecognized_keys")
    return say("setup.scene.unknown", { place, field: issue.keys[0] ?? "" });
  if (issue.code === "invalid_type" && issue.input === undefined)
    return say("setup.scene.missing", { place, field });
  if (list === "map")
    return say(typeof index === "number" ? "setup.scene.row" : "setup.scene.map", { number });
  if (field === "name") return say("setup.scene.name", { place });
  if (issue.code === "too_big")
    return say("setup.scene.tooBig", { place, field, limit: Number(issue.maximum) });
  if (issue.code === "too_small")
    return say("setup.scene.tooSmall", { place, field, limit: Number(issue.minimum) });
  return say("setup.scene.wrong", { place, field });
}

/** Returns the scene and its number of teams, or a sentence that names its first fault. */
export function checkScene(value: unknown, say: Say): { scene: Scene; teams: number } | string {
  const parsed = scene.safeParse(value, { reportInput: true, jitless: true });
  if (!parsed.success)
    return parsed.error.issues
      .slice(0, 1)
      .map((issue) => explainIssue(issue, say))
      .join();
  const refused = sceneRefusal(parsed.data);
  return refused
    ? explainRefusal(refused, say)
    : { scene: parsed.data, teams: new Set(sceneSeats(parsed.data)).size };
}
