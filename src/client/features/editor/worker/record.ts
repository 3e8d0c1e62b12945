// Plays a trial match, and records it as frames.
import { LocalMatch } from "../../../../engine/local-match.ts";
import { entriesOf } from "../../../../engine/match/output.ts";
import { botsOf } from "../../../../engine/match/runner/bots.ts";
import { serverTurn } from "../../../../engine/match/runner/turns.ts";
import type { Game } from "../../../../sdk/game/contract.ts";
import { applyPatch, diff } from "../../../../sdk/game/patch.ts";
import { NO_PROGRAMS } from "../../../../sdk/game/programs.ts";
import { eventsFor, seated } from "../../../../sdk/game/viewers.ts";
import type { Frame, MatchPart, Run, TrialRequest } from "./protocol.ts";
import { Tracer } from "./tracer.ts";

/** A part is sent after this many milliseconds, so that a long match can be watched at once. */
const PART_MS = 200;

/** Returns a function that gives the patch from the value of its previous call to its argument. */
function differ(): (value: unknown) => Frame["patch"] {
  let known: unknown;
  return (value) => {
    // The match changes in place, so what is kept must be a copy.
    const patch = structuredClone(diff(known, value));
    known = applyPatch(known, patch);
    return patch;
  };
}

export function* recordMatch(game: Game, request: TrialRequest, seed: string): Iterable<MatchPart> {
  const { source: program, language, bots, omniscient } = request;
  const options = game.options.parse(request.options);
  const tracer = new Tracer(game, differ());
  const seats = [{ program, language }, ...bots.map((name) => ({ bot: botsOf(game)[name] }))];
  const match = new LocalMatch(tracer.game, options, seats, seed);
  const viewer = { ...seated(0), omniscient };
  const patchTo = differ();
  const frameOf = (events: unknown[], run: Run | null): Frame => ({
    patch: patchTo(match.view(viewer)),
    events: structuredClone(eventsFor(game, events, viewer, match.state)),
    run,
  });
  const journal = () => (match.current.state.programs[0] ?? NO_PROGRAMS).journal;

  let start: MatchPart["start"] = { level: match.level, options };
  let frames = [frameOf([], null)];
  do {
    const until = performance.now() + PART_MS;
    while (!match.result && performance.now() < until) {
      const { count } = journal();
      if (game.realTime || serverTurn(match.current) === 0) tracer.begin(game.length(match.state));
      const events = match.step();
      frames.push(frameOf(events, tracer.end(entriesOf(game, journal(), count))));
    }
    yield { start, frames, result: match.result };
    [start, frames] = [undefined, []];
  } while (!match.result);
}
