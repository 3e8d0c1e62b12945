import { DurableObject } from "cloudflare:workers";
import { afford } from "../../engine/allowance.ts";
import { LIMITS } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import type { ProfileReply } from "../../engine/protocol.ts";
import { canonical, type Fields, put } from "../../sdk/game/json.ts";
import type { Env } from "../env.ts";
import { type Answer, answer } from "../platform/answers.ts";
import { logFault } from "../platform/logging.ts";
import { recoveryCode } from "./identity.ts";
import { type Alert, type PushSubscription, push } from "./push.ts";
import { vapidKeys } from "./push-keys.ts";
import { seal, unseal } from "./seal.ts";
import { EMPTY_PROFILE, ProfileStore, type StoredProfile } from "./store.ts";

/** One profile: named entries that its devices keep in step, and where to alert it. */
export class Player extends DurableObject<Env> {
  readonly #store = new ProfileStore(this.ctx.storage);

  exists(): Promise<Answer> {
    return answer(() => this.#store.read() !== null);
  }

  isDeleted(): Promise<Answer> {
    return answer(() => this.#load().deleted);
  }

  /** For a match in which the profile holds a seat. From then on it may be written without a host key. */
  admit(): Promise<Answer> {
    return answer(() => {
      if (!this.#store.read()) this.#store.write(EMPTY_PROFILE);
      return {};
    });
  }

  /** Writes the changes, where null deletes. The entries come back unless the caller is current. */
  sync(token: string, changes: Fields, known?: number): Promise<Answer> {
    return answer((): ProfileReply => {
      const stored = this.#load();
      const before: Fields = stored.sealed ? JSON.parse(unseal(token, stored.sealed)) : {};
      const entries = { ...before };
      for (const [name, value] of Object.entries(changes)) {
        if (value === null) delete entries[name];
        else put<unknown>(entries, name, value);
      }
      let { revision } = stored;
      if (
        Object.keys(changes).some(
          (name) => canonical([entries[name]]) !== canonical([before[name]]),
        )
      ) {
        const sealed = seal(token, JSON.stringify(entries));
        if (sealed.length > LIMITS.profileBytes)
          throw problem("profile_full", { kilobytes: LIMITS.profileBytes / 1024 });
        revision = Math.max(revision + 1, Date.now());
        this.#change(stored, { revision, sealed });
      }
      return {
        revision,
        recoveryCode: recoveryCode(token),
        entries: known === stored.revision ? undefined : entries,
        deleted: stored.deleted || undefined,
      };
    });
  }

  subscribe(subscription: PushSubscription): Promise<Answer> {
    return answer(() => {
      const stored = this.#load();
      const { endpoint } = subscription;
      if (stored.dead.includes(endpoint)) return { dead: true };
      if (stored.subscriptions.some((one) => canonical(one) === canonical(subscription))) return {};
      const others = stored.subscriptions.filter((one) => one.endpoint !== endpoint);
      this.#change(stored, {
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
        this.#change(stored, { subscriptions });
      return {};
    });
  }

  async alert(alert: Alert): Promise<void> {
    const { subscriptions } = this.#load();
    if (subscriptions.length === 0) return;
    const keys = await vapidKeys(this.env);
    const deliver = async (subscription: PushSubscription): Promise<void> => {
      if (!(await push(subscription, alert, keys))) this.#markDead(subscription.endpoint);
    };
    await Promise.all(
      subscriptions.map((one) => deliver(one).catch((error) => logFault("push", error))),
    );
  }

  erase(): Promise<Answer> {
    return answer(() => {
      if (this.#store.read()?.deleted === false)
        this.#store.write({ ...EMPTY_PROFILE, deleted: true });
      return {};
    });
  }

  #markDead(endpoint: string): void {
    const stored = this.#load();
    const subscriptions = stored.subscriptions.filter((one) => one.endpoint !== endpoint);
    if (subscriptions.length === stored.subscriptions.length) return;
    const dead = [...stored.dead, endpoint].slice(-LIMITS.devicesPerSeat);
    this.#store.write({ ...stored, subscriptions, dead });
  }

  /** A write that the profile's holder asked for. */
  #change(stored: StoredProfile, change: Partial<StoredProfile>): void {
    if (stored.deleted) throw problem("profile_deleted");
    const allowance = afford(stored.allowance ?? undefined, LIMITS.profileWrites, 1, Date.now());
    this.#store.write({ ...stored, ...change, allowance });
  }

  #load(): StoredProfile {
    return this.#store.read() ?? EMPTY_PROFILE;
  }
}
