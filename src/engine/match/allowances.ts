// Charges a match's steps to the allowances of those who cause them. The charge is stored with the step
// itself, so a request that is refused or repeated costs no row.
import { type Allowance, afford, type Rate, repaidAt, spend } from "../allowance.ts";
import { LIMITS } from "../limits.ts";
import { problem } from "../problems.ts";
import type { Actor, Match, Step } from "./state.ts";

/** These steps are charged more. Some cause writes in other objects, and the others are rare in ordinary play. */
const COSTS: Record<string, number> = { follow: 10, leave: 15, recover: 5 };
/** Outside a class these count against the rate of commands, which is not stored. */
const MOVES = ["command", "undo", "ready"];

function withAllowances(step: Step, changed: Record<string, Allowance>): Step {
  return {
    ...step,
    state: { ...step.state, allowances: { ...step.state.allowances, ...changed } },
  };
}

function pay(step: Step, payer: string, limit: Rate, now: number): Step {
  const cost = COSTS[step.input.type] ?? 1;
  return withAllowances(step, {
    [payer]: afford(step.state.allowances[payer], limit, cost, now),
  });
}

/** A claimed device has its own allowance, so that it cannot use up the owner's. */
export function payerOf({ seat, claimed }: Actor): string {
  return `${seat ?? "host"}${claimed ? " claimed" : ""}`;
}

/** Charges a step to whoever asked for it, or refuses it. */
export function chargeActor({ header, state }: Match, actor: Actor, step: Step, now: number): Step {
  const { type } = step.input;
  // Resigning is free, because a seat can do it only once and it must never be refused.
  const isFree = type === "resign";
  if (!header.classroom)
    return isFree || MOVES.includes(type) ? step : pay(step, payerOf(actor), LIMITS.actions, now);
  // Only the class itself and its teacher hold the host's token of a class's match.
  if (actor.seat === null) return step;
  // The pupil's allowance has moved on to their next match, so the copy here must not be spent. A contest's
  // match, which is hurried, never had it.
  if (state.status === "over" || state.hurried) throw problem("match_over");
  if (state.seats[actor.seat]?.resigned) throw problem("resigned");
  return isFree ? step : pay(step, payerOf(actor), LIMITS.seatRows, now);
}

/** A claim needs only the match's link, so all claims share one allowance. */
export function chargeClaim(step: Step, now: number): Step {
  const claims = afford(step.state.allowances.claims, LIMITS.claims, 1, now, "too_many_guesses");
  return withAllowances(step, { claims });
}

/** The seats that pay for what the server plays in a class's match. */
function pupilsOf({ header, state }: Match): number[] {
  if (!header.pupilsPay) return [];
  return state.seats.flatMap(({ kind, resigned }, seat) =>
    kind === "human" && !resigned ? [seat] : [],
  );
}

function repaidBy({ state }: Match, seat: number): number {
  return repaidAt(state.allowances[seat], LIMITS.seatRows);
}

/** Divides the rows of a bot's move, a program's turn or a tick among the pupils who are not in debt. */
export function chargePupils(match: Match, step: Step, rows: number, now: number): Step {
  const pupils = pupilsOf(match);
  const solvent = pupils.filter((seat) => repaidBy(match, seat) <= now);
  const payers = solvent.length > 0 ? solvent : pupils;
  if (payers.length === 0) return step;
  const charged = payers.map((seat) => [
    seat,
    spend(step.state.allowances[seat], LIMITS.seatRows, rows / payers.length, now),
  ]);
  return withAllowances(step, Object.fromEntries(charged));
}

/** The earliest time at which any pupil can pay for a step of the server's. One pupil's debt then delays nobody else. */
export function affordableAt(match: Match): number {
  const times = pupilsOf(match).map((seat) => repaidBy(match, seat));
  return times.length > 0 ? Math.min(...times) : 0;
}
