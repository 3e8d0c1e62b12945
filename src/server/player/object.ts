import { DurableObject } from "cloudflare:workers";
import { type Fields, put } from "../../engine/json.ts";
import { LIMITS } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import type { ProfileReply } from "../../engine/protocol.ts";
import { type Answer, answer, inStorage } from "../answers.ts";
import type { Env } from "../env.ts";
import { logFault } from "../logging.ts";
import { recoveryCode } from "./identity.ts";
import { type Alert, push, type Subscription } from "./push.ts";
import { seal, unseal } from "./seal.ts";
import { vapidKeys } from "./vapid.ts";

/** The layout of `Stored`. */
const FORMAT = 1;

/** One row, so that a change of any number of entries costs one write. */
interface Stored {
  format: number;
  revision: number;
  sealed: Uint8Array | null;
  subscriptions: Subscription[];
}

/** One profile: named entries that its devices keep in step, and where to alert it. */
export class Player extends DurableObject<Env> {
  exists(): boolean {
    return this.ctx.storage.kv.get("profile") !== undefined;
  }

  /** Writes the changes, where null deletes. The entries come back unless the caller is current. */
  sync(token: string, changes: Fields, known?: number): Promise<Answer> {
    return answer((): ProfileReply => {
      const stored = this.#load();
      const entries: Fields = stored.sealed ? JSON.parse(unseal(token, stored.sealed)) : {};
      let { revision } = stored;
      if (Object.keys(changes).length > 0) {
        for (const [name, value] of Object.entries(changes)) {
          if (value === null) delete entries[name];
          else put<unknown>(entries, name, value);
        }
        const sealed = seal(token, JSON.stringify(entries));
        if (sealed.length > LIMITS.profileBytes)
          throw problem("profile_full", { kilobytes: LIMITS.profileBytes / 1024 });
        // Taken from the clock, so that a profile deleted and written again repeats no number.
        revision = Math.max(revision + 1, Date.now());
        this.#save({ ...stored, revision, sealed });
      }
      return {
        revision,
        recoveryCode: recoveryCode(token),
        entries: known === stored.revision ? undefined : entries,
      };
    });
  }

  subscribe(subscription: Subscription): Promise<Answer> {
    return answer(() => {
      const stored = this.#load();
      const others = stored.subscriptions.filter(
        ({ endpoint }) => endpoint !== subscription.endpoint,
      );
      this.#save({
        ...stored,
        subscriptions: [...others, subscription].slice(-LIMITS.devicesPerSeat),
      });
      return {};
    });
  }

  unsubscribe(gone: string): Promise<Answer> {
    return answer(() => {
      const stored = this.#load();
      const subscriptions = stored.subscriptions.filter(({ endpoint }) => endpoint !== gone);
      if (subscriptions.length < stored.subscriptions.length)
        this.#save({ ...stored, subscriptions });
      return {};
    });
  }

  async alert(alert: Alert): Promise<void> {
    const { subscriptions } = this.#load();
    if (subscriptions.length === 0) return;
    const keys = await vapidKeys(this.env);
    const deliver = async (subscription: Subscription): Promise<void> => {
      if (!(await push(subscription, alert, keys))) await this.unsubscribe(subscription.endpoint);
    };
    await Promise.all(
      subscriptions.map((one) => deliver(one).catch((error) => logFault("push", error))),
    );
  }

  erase(): Promise<Answer> {
    return answer(() => this.ctx.storage.deleteAll().then(() => ({})));
  }

  #load(): Stored {
    const stored = inStorage(() => this.ctx.storage.kv.get<Stored>("profile"));
    if (stored && stored.format > FORMAT)
      throw new Error(`Profile format ${stored.format} is from a later release`);
    return stored ?? { format: FORMAT, revision: 0, sealed: null, subscriptions: [] };
  }

  #save(stored: Stored): void {
    inStorage(() => this.ctx.storage.kv.put("profile", stored));
  }
}
