import { DurableObject } from "cloudflare:workers";
import { LIMITS, TIMES } from "../../engine/limits.ts";
import { gameNamed } from "../../engine/lookup.ts";
import type { Action } from "../../engine/match/actions.ts";
import { chargeClaim } from "../../engine/match/allowances.ts";
import { type Holder, reseat } from "../../engine/match/controls.ts";
import { summaryFor } from "../../engine/match/replies.ts";
import { reportOf } from "../../engine/match/report.ts";
import { identify, requireSeat } from "../../engine/match/seats/access.ts";
import { create, join, openLobby, type Plan } from "../../engine/match/seats/lobby.ts";
import {
  claim,
  entitlesToProfile,
  followersWith,
  recover,
} from "../../engine/match/seats/recovery.ts";
import {
  announceRematch,
  type Returning,
  rejoin,
  rematchPlan,
  returningFrom,
} from "../../engine/match/seats/rematch.ts";
import type { Step } from "../../engine/match/state.ts";
import { problem } from "../../engine/problems.ts";
import type { Claim, CommandRequest } from "../../engine/protocol.ts";
import type { Game } from "../../sdk/game/contract.ts";
import type { Env } from "../env.ts";
import { Alarm } from "../platform/alarm.ts";
import { type Answer, answer, refusal, respond, unwrap } from "../platform/answers.ts";
import { logEvent, logFault, logOutcome } from "../platform/logging.ts";
import { randomSecret } from "../platform/secrets.ts";
import { callObject } from "../platform/stubs.ts";
import { subscriptionOf } from "../platform/subscription.ts";
import { commandRate, Throttle } from "../platform/throttle.ts";
import type { Player } from "../profile/object.ts";
import { alertFollowers, reportToClass } from "./followers.ts";
import { MatchLog } from "./log.ts";
import { type ReplayQuery, replayPage } from "./replay.ts";
import { MatchService } from "./service.ts";
import { handleSocketMessage, openSocket } from "./socket.ts";
import { type Announce, MatchStore } from "./store.ts";
import { type Subscriber, Subscribers } from "./subscribers.ts";
import { handleWireMessage, isWire, openWire, updateWireSockets } from "./wire.ts";

const LONGEST_RETRY = 3_600_000;
const CLOSE_NORMAL = 1000;

/** One match. Every entry point passes `#enter`; the rules of the match are in engine/match. */
export abstract class MatchObject extends DurableObject<Env> {
  protected abstract readonly games: Game[];
  readonly #log = new MatchLog(this.ctx.storage);
  readonly #subscribers = new Subscribers(this.ctx);
  readonly #alarm = new Alarm(this.ctx);
  readonly #throttle = new Throttle(commandRate(this.env), "too_fast");
  readonly #guesses = new Throttle(LIMITS.guesses, "too_many_guesses");
  readonly #announce: Announce = (match, deltas, before) => {
    this.#subscribers.announce(match, deltas, before);
    if (this.#service) updateWireSockets(this.ctx, this.#service.store);
    alertFollowers(this.ctx, this.env, before, match, this.#subscribers);
    reportToClass(this.ctx, this.env, before, match);
    logOutcome(before, match);
  };
  #service: MatchService | null = null;
  #failures = 0;

  /** Does nothing if the match exists: its id was derived from the same request. */
  create(plan: Plan): Promise<Answer> {
    const { header } = plan;
    return answer(() => {
      if (!this.#log.exists) {
        const lobby = openLobby(gameNamed(this.games, header.game), plan, Date.now());
        const store = new MatchStore(this.#log, this.#announce, this.games, lobby);
        store.commit(create(lobby, Date.now()));
        logEvent("match_created", {
          game: header.game,
          seats: plan.seats.length,
          inClass: Boolean(header.classroom),
        });
        this.#service = new MatchService(store, this.#subscribers, this.#throttle);
      }
      return this.#enter(() => header.id);
    });
  }

  /** Answers with the seat's number. */
  join(guest: Parameters<typeof join>[1]): Promise<Answer> {
    return this.#serve(null, ({ store }) => {
      const seat = (): number =>
        store.match.state.seats.findIndex((held) => held.tokenHash === guest.tokenHash);
      if (seat() < 0) store.commit(join(store.match, guest, Date.now()));
      return seat();
    });
  }

  read(tokenHash: string | null, after?: number): Promise<Answer> {
    return this.#serve(tokenHash, (service, caller) => service.read(caller, after));
  }

  /** Unlike `read`, it does not count as being there. */
  summary(tokenHash: string | null): Promise<Answer> {
    return this.#serve(null, ({ store }) =>
      summaryFor(store.match, identify(store.match, tokenHash)),
    );
  }

  /** For its class. It does not count as being there. */
  report(): Promise<Answer> {
    return this.#serve(null, ({ store }) => reportOf(store.match));
  }

  /** For its class, which lists the holders of the first seats. Answers with a report. */
  reseat(holders: Holder[]): Promise<Answer> {
    return this.#serve(null, ({ store }) => {
      for (const [seat, holder] of holders.entries()) {
        const next = (): Step | null => reseat(store.match, seat, holder);
        for (let step = next(); step; step = next()) store.commit(step);
      }
      return reportOf(store.match);
    });
  }

  /** For its class. */
  erase(): Promise<Answer> {
    return answer(() => this.#expire().then(() => ({})));
  }

  /** Answers with what the new token may do. */
  recover(code: string, tokenHash: string): Promise<Answer> {
    return this.#serve(null, async ({ store }) => {
      this.#guesses.spend();
      const [{ profile }] = followersWith(store.match, code);
      if (unwrap(await this.#callPlayer(profile, (player) => player.isDeleted())))
        throw problem("unknown_code");
      return this.#enter((service) => {
        const step = recover(service.store.match, code, tokenHash);
        const actor = identify({ ...service.store.match, state: step.state }, tokenHash);
        service.commit(actor, step);
        return { seat: actor.seat, host: actor.host };
      });
    });
  }

  claim(asked: Claim, tokenHash: string): Promise<Answer> {
    return this.#serve(null, ({ store }) => {
      store.commit(chargeClaim(claim(store.match, asked, tokenHash), Date.now()));
      return asked;
    });
  }

  legal(tokenHash: string | null): Promise<Answer> {
    return this.#serve(tokenHash, (service, caller) => ({ commands: service.legal(caller) }));
  }

  updates(tokenHash: string | null, after?: number): Promise<Answer> {
    return this.#serve(tokenHash, (service, caller) => ({
      updates: service.updates(caller, after),
    }));
  }

  replay(tokenHash: string | null, query: ReplayQuery): Promise<Answer> {
    return this.#serve(tokenHash, (service, caller) => {
      service.charge(caller);
      return replayPage(service.store, this.#log, caller, query);
    });
  }

  command(tokenHash: string | null, request: CommandRequest): Promise<Answer> {
    return this.#serve(tokenHash, async (service, caller) => {
      service.charge(caller);
      return { version: await service.command(caller, request) };
    });
  }

  act(tokenHash: string | null, action: Action): Promise<Answer> {
    return this.#serve(tokenHash, async (service, caller) => {
      service.charge(caller);
      service.act(caller, action);
      if (action.type === "follow" && entitlesToProfile(service.store.match, caller))
        unwrap(await this.#callPlayer(action.profile, (player) => player.admit()));
      return { version: service.store.version(caller.key) };
    });
  }

  /** Answers with the id of the match that follows. With `joins`, the caller takes their seat there. */
  rematch(tokenHash: string | null, joins: boolean): Promise<Answer> {
    return this.#serve(tokenHash, async (service, caller) => {
      service.charge(caller);
      const plan = rematchPlan(service.store.match, caller, randomSecret);
      const player = joins ? returningFrom(service.store.match, requireSeat(caller)) : null;
      const { id } = plan.header;
      const call = (
        work: (next: DurableObjectStub<MatchObject>) => Promise<Answer>,
      ): Promise<Answer> => callObject(this.env, this.env.MATCH, id, "repeatable", work);
      unwrap(await call((next) => next.create(plan)));
      const announcement = announceRematch(service.store.match, id);
      if (announcement) service.store.commit(announcement);
      if (player) unwrap(await call((next) => next.rejoin(player)));
      return id;
    });
  }

  /** For the match before this one. */
  rejoin(player: Returning): Promise<Answer> {
    return this.#serve(null, ({ store }) => {
      const step = rejoin(store.match, player, Date.now());
      if (step) store.commit(step);
      return {};
    });
  }

  override fetch(request: Request): Response {
    const { kind, tokenHash, after, wire } = subscriptionOf(request);
    try {
      return this.#enter((service) => {
        const caller = service.admit(tokenHash);
        if (wire) return openWire(service, this.#subscribers, caller, wire);
        const missed = service.updates(caller, after);
        return kind === "socket"
          ? openSocket(this.#subscribers, caller, missed)
          : this.#subscribers.stream(caller, missed);
      });
    } catch (error) {
      return respond(refusal(error));
    }
  }

  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    if (isWire(socket)) return handleWireMessage(socket, data, (work) => this.#enter(work));
    return handleSocketMessage(socket, data, (work) => this.#enter(work));
  }

  /** A closed socket never means that its player left. */
  override webSocketClose(socket: WebSocket): void {
    socket.close(CLOSE_NORMAL);
  }

  /** Never throws: the platform stops retrying for good after six failures. */
  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    this.#alarm.fired(info);
    try {
      const service = this.#load();
      if (service?.runDeadline()) await this.#expire();
      else if (service) this.#alarm.noLaterThan(service.afterRequest());
      this.#failures = 0;
    } catch (error) {
      logFault("alarm", error);
      this.#alarm.noLaterThan(
        Date.now() + Math.min(TIMES.tick * 2 ** this.#failures++, LONGEST_RETRY),
      );
    }
  }

  #callPlayer(
    profile: string,
    call: (player: DurableObjectStub<Player>) => Promise<Answer>,
  ): Promise<Answer> {
    return callObject(this.env, this.env.PLAYER, profile, "repeatable", call);
  }

  async #expire(): Promise<void> {
    this.#service = null;
    this.#subscribers.dismiss(() => true);
    await this.ctx.storage.deleteAll();
    logEvent("match_deleted", {});
  }

  #load(): MatchService | null {
    if (this.#service) return this.#service;
    if (!this.#log.exists) return null;
    const store = new MatchStore(this.#log, this.#announce, this.games);
    this.#service = new MatchService(store, this.#subscribers, this.#throttle);
    return this.#service;
  }

  /** Wakes the match, and afterwards sets the alarm, in the same write as whatever `work` stored. */
  #enter<T>(work: (service: MatchService) => T): T {
    const service = this.#load();
    if (!service) throw problem("unknown_match");
    try {
      return work(service);
    } finally {
      this.#alarm.noLaterThan(service.afterRequest());
    }
  }

  #serve(
    tokenHash: string | null,
    work: (service: MatchService, caller: Subscriber) => unknown,
  ): Promise<Answer> {
    return answer(() => this.#enter((service) => work(service, service.admit(tokenHash))));
  }
}
