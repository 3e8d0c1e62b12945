// Someone on a new device asks for a seat of a match, or for a pupil's place in a class, and someone who
// is already inside approves. Both of them see a number, so that they mean the same request.
import { Random } from "../../sdk/game/random.ts";

export interface RecoveryRequest {
  number: number;
  /** This token works once the request is approved. */
  tokenHash: string;
}

/** Makes a request with a number of three digits that no open request has. A repeat gets the same request. */
export function recoveryRequest(open: RecoveryRequest[], tokenHash: string): RecoveryRequest {
  const random = Random.seeded(tokenHash);
  for (;;) {
    const number = random.int(100, 999);
    if (!open.some((other) => other.number === number && other.tokenHash !== tokenHash))
      return { number, tokenHash };
  }
}

/** Takes the request with that number out of the open ones. `request` is undefined if none has it. */
export function takeRequest<R extends RecoveryRequest>(
  open: R[],
  number: number,
): { request: R | undefined; others: R[] } {
  const request = open.find((one) => one.number === number);
  return { request, others: open.filter((one) => one !== request) };
}
