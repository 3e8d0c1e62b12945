import type { ErrorBody } from "../../../engine/api/types.ts";
import { type AnySay, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { ExplainableError } from "../../../sdk/board/text/errors.ts";

/** The server refused a request, or with status 0 did not answer. */
export class ApiError extends ExplainableError {
  readonly status: number;
  readonly body: ErrorBody;

  constructor(status: number, body: ErrorBody) {
    super(body.message);
    this.status = status;
    this.body = body;
  }

  /** Says whether the same request may succeed if it is retried soon. */
  get isTransient(): boolean {
    return this.status === 0 || this.body.code === "unavailable";
  }

  explain(say: AnySay): string {
    const { code, params, message } = this.body;
    // The daily quota starts again at midnight UTC.
    const time = new Date(new Date().setUTCHours(24, 0, 0, 0)).toLocaleTimeString([], {
      timeStyle: "short",
    });
    const kind = this.status === 422 ? "refusal" : "problem";
    return unchecked(say)(`${kind}.${code}`, { time, ...params }, message);
  }
}

export function unreachable(): ApiError {
  return new ApiError(0, { code: "offline", message: "The server cannot be reached." });
}
