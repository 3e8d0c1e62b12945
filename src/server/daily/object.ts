import { DurableObject } from "cloudflare:workers";
import type { DailyOutcome } from "../../engine/api/types.ts";
import { Alarm } from "../platform/alarm.ts";
import { inStorage } from "../platform/errors.ts";
import { type JsonReply, replyWith } from "../platform/replies.ts";
import { putRow } from "../platform/rows.ts";
import { randomSecret } from "../platform/secrets.ts";

/** The object outlives its day by this long, so that a request from just before midnight still finds the same secret. */
const KEPT = 3_600_000;
const SECRET_ROW = "secret";

/**
 * The Durable Object of one day's challenge, which is named after the date. It holds the day's secret, and a row
 * for each profile's score. The secret is drawn when the first person plays, so nobody can know a later day's.
 */
export class DailyObject extends DurableObject<Env> {
  readonly #alarm = new Alarm(this.ctx);

  /** Replies with the day's secret. */
  open(endsAt: number): Promise<JsonReply<string>> {
    return replyWith(() => {
      const secret = this.#read<string>(SECRET_ROW);
      if (secret) return secret;
      const drawn = randomSecret();
      inStorage(() => putRow(this.ctx.storage.kv, SECRET_ROW, drawn));
      this.#alarm.noLaterThan(endsAt + KEPT);
      return drawn;
    });
  }

  /** Only a match of this day calls this. It repeats the call until it succeeds, perhaps on a later day. */
  finished(profile: string, outcome: DailyOutcome): Promise<JsonReply<null>> {
    return replyWith(() => {
      if (this.#read(SECRET_ROW))
        inStorage(() => putRow(this.ctx.storage.kv, `score:${profile}`, outcome));
      return null;
    });
  }

  /** Replies with null for each profile that has not finished. */
  outcomes(profiles: (string | null)[]): Promise<JsonReply<(DailyOutcome | null)[]>> {
    return replyWith(() =>
      profiles.map((profile) => (profile === null ? null : this.#read(`score:${profile}`))),
    );
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.#alarm.run(info, "alarm", () => this.ctx.storage.deleteAll());
  }

  #read<T = DailyOutcome>(name: string): T | null {
    return inStorage(() => this.ctx.storage.kv.get<T>(name)) ?? null;
  }
}
