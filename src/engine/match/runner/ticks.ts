// One tick of a real-time match.
import { TIMES } from "../../limits.ts";
import { type Problem, problem, ruleProblem } from "../../problems.ts";
import type { Match, SeatCommand, SentCommand, Step } from "../state.ts";
import { botFor, controllerOf } from "./controllers.ts";
import { WorkingCopy } from "./working-copy.ts";

/** Is told of a throw that the match can survive, so that it can be logged. */
export type OnFault = (error: unknown) => void;

export interface TickOutcome {
  step: Step;
  refused: Map<SentCommand, Problem>;
  /** What the tick's programs cost, in calculations. */
  work: number;
}

/** Plays the players' commands in the order of their arrival, then bots, then programs, then the world. */
export function runTick(
  match: Match,
  sent: SentCommand[],
  now: number,
  onFault: OnFault,
): TickOutcome {
  const { game, state } = match;
  const copy = new WorkingCopy(match);
  const events: unknown[] = [];
  const refused = new Map<SentCommand, Problem>();

  for (const one of sent) {
    try {
      const outcome = copy.apply(one.seat, one.command);
      if ("refused" in outcome) refused.set(one, ruleProblem(game, outcome));
      else events.push(...outcome.events);
    } catch (error) {
      // The working copy may be half changed, so the tick starts again without this command.
      onFault(error);
      const others = sent.filter((other) => other !== one);
      const retried = runTick(match, others, now, onFault);
      retried.refused.set(one, problem("internal"));
      return retried;
    }
  }

  const byBots: SeatCommand[] = [];
  for (const seat of state.seats.keys()) {
    for (const command of botCommands(match, copy, seat, onFault)) {
      const outcome = copy.apply(seat, command);
      if ("refused" in outcome) continue;
      events.push(...outcome.events);
      byBots.push({ seat, command });
    }
  }
  for (const seat of state.seats.keys()) events.push(...copy.playProgram(seat));
  events.push(...(game.tick?.(copy.state, copy) ?? []));

  const tick = state.tick + 1;
  const accepted = sent.filter((one) => !refused.has(one));
  const step: Step = {
    input: { type: "tick", tick, commands: [...accepted, ...byBots] },
    state: { ...copy.finish(), tick, due: nextDue(state.due, now) },
    events,
    accepted,
  };
  return { step, refused, work: copy.meter.work };
}

/** Ticks keep to a grid of 1000 ms. After a stall of a whole tick a new grid starts, instead of catching up. */
function nextDue(due: number, now: number): number {
  return Math.abs(now - due) < TIMES.tick ? due + TIMES.tick : now + TIMES.tick;
}

function botCommands(match: Match, copy: WorkingCopy, seat: number, onFault: OnFault): unknown[] {
  if (match.state.seats[seat]?.resigned || controllerOf(match, seat) !== "bot") return [];
  const bot = botFor(match, seat);
  // Bots that do not decide on every tick take turns, which spreads their work.
  if ((match.state.tick + seat) % (bot.every ?? 1) !== 0) return [];
  try {
    return copy.askBot(bot, seat);
  } catch (error) {
    onFault(error);
    return [];
  }
}
