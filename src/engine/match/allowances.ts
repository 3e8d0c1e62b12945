// Who pays for a write. A step carries its own charge, so a refusal or a repeat costs nothing.
import { type Allowance, afford, type Rate, repaidAt, spend } from "../allowance.ts";
import { LIMITS } from "../limits.ts";
import { problem } from "../problems.ts";
import type { Actor, Match, Step } from "./state.ts";

/** Steps that lead to writes elsewhere, or that an ordinary player makes only once. */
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
    [payer]: afford(step.state.allowances?.[payer], limit, cost, now),
  });
}

/** Charges a step to whoever asked for it, or refuses it. */
export function chargeActor(
  { header, state }: Match,
  { seat }: Actor,
  step: Step,
  now: number,
): Step {
  const { type } = step.input;
  // A seat resigns once, and has to be able to.
  if (type === "resign") return step;
  if (!header.classroom)
    return MOVES.includes(type) ? step : pay(step, String(seat ?? "host"), LIMITS.actions, now);
  // Only the class itself and its teacher hold the host's token of a class's match.
  if (seat === null) return step;
  // A pupil's allowance has moved on to their next match, so the copy here must not be spent again.
  if (state.status === "over") throw problem("match_over");
  if (state.seats[seat]?.resigned) throw problem("resigned");
  return pay(step, String(seat), LIMITS.seatRows, now);
}

/** A claim needs only the match's link, so all claims share one allowance. */
export function chargeClaim(step: Step, now: number): Step {
  const claims = afford(step.state.allowances?.claims, LIMITS.claims, 1, now, "too_many_guesses");
  return withAllowances(step, { claims });
}

/** The seats that pay for what the server plays in a class's match. */
function pupilsOf({ header, state }: Match): number[] {
  if (!header.pupilsPay) return [];
  return state.seats.flatMap(({ kind, resigned }, seat) =>
    kind === "human" && !resigned ? [seat] : [],
  );
}

/** Shares out the rows of a bot's move, a program's turn or a tick. This can leave a debt. */
export function chargePupils(match: Match, step: Step, rows: number, now: number): Step {
  const pupils = pupilsOf(match);
  if (pupils.length === 0) return step;
  const charged = pupils.map((seat) => [
    seat,
    spend(step.state.allowances?.[seat], LIMITS.seatRows, rows / pupils.length, now),
  ]);
  return withAllowances(step, Object.fromEntries(charged));
}

/** When no pupil is in debt any more, so that the server may play on. */
export function affordableAt(match: Match): number {
  const { allowances } = match.state;
  return Math.max(
    0,
    ...pupilsOf(match).map((seat) => repaidAt(allowances?.[seat], LIMITS.seatRows)),
  );
}
