import { DurableObject } from "cloudflare:workers";
import { afford } from "../../engine/allowance.ts";
import type { Reply } from "../../engine/api/index.ts";
import type { ProfileReply } from "../../engine/api/types.ts";
import { LIMITS } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import { canonical, type Fields, put } from "../../sdk/game/json.ts";
import { logFault } from "../platform/logging.ts";
import { type JsonReply, replyWith } from "../platform/replies.ts";
import { decrypt, encrypt } from "./encryption.ts";
import { recoveryCode } from "./identity.ts";
import { type Alert, type PushSubscription, push } from "./push.ts";
import { vapidKeys } from "./push-keys.ts";
import { EMPTY_PROFILE, ProfileStore, type StoredProfile } from "./store.ts";

type Done = Promise<JsonReply<Record<string, never>>>;

/** The Durable Object of one profile: the named entries that its devices share, and its push subscriptions. */
export class ProfileObject extends DurableObject<Env> {
  readonly #store = new ProfileStore(this.ctx.storage);

  exists(): Promise<JsonReply<boolean>> {
    return replyWith(() => this.#store.read() !== null);
  }

  isDeleted(): Promise<JsonReply<boolean>> {
    return replyWith(() => this.#load().deleted);
  }

  /** A match in which the profile has a seat calls this. From then on it can be written without a host key. */
  create(): Done {
    return replyWith(() => {
      if (!this.#store.read()) this.#store.write(EMPTY_PROFILE);
      return {};
    });
  }

  /** Writes the changes, in which null deletes an entry. The reply has the entries unless `known` is current. */
  sync(token: string, changes: Fields, known?: number): Promise<JsonReply<ProfileReply>> {
    return replyWith(() => {
      const stored = this.#load();
      const before: Fields = stored.encrypted ? JSON.parse(decrypt(token, stored.encrypted)) : {};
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
        const encrypted = encrypt(token, JSON.stringify(entries));
        if (encrypted.length > LIMITS.profileBytes)
          throw problem("profile_full", { kilobytes: LIMITS.profileBytes / 1024 });
        revision = Math.max(revision + 1, Date.now());
        this.#change(stored, { revision, encrypted });
      }
      return {
        revision,
        recoveryCode: recoveryCode(token),
        entries: known === stored.revision ? undefined : entries,
        deleted: stored.deleted || undefined,
      };
    });
  }

  subscribe(
    subscription: PushSubscription,
  ): Promise<JsonReply<Reply<"POST /api/profile/subscribe">>> {
    return replyWith(() => {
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

  unsubscribe(gone: string): Done {
    return replyWith(() => {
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

  erase(): Done {
    return replyWith(() => {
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

  /** Writes a change that the profile's holder asked for, and charges it to their allowance. */
  #change(stored: StoredProfile, change: Partial<StoredProfile>): void {
    if (stored.deleted) throw problem("profile_deleted");
    const allowance = afford(stored.allowance ?? undefined, LIMITS.profileWrites, 1, Date.now());
    this.#store.write({ ...stored, ...change, allowance });
  }

  #load(): StoredProfile {
    return this.#store.read() ?? EMPTY_PROFILE;
  }
}
