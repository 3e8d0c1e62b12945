import { DurableObject } from "cloudflare:workers";
import type { ParsedQuery, Reply } from "../../engine/api/index.ts";
import type {
  CommandRequest,
  MatchReply,
  MatchSummary,
  ReplayPage,
  Report,
} from "../../engine/api/types.ts";
import type { SeatHolder } from "../../engine/group/matches.ts";
import { LIMITS } from "../../engine/limits.ts";
import { gameNamed } from "../../engine/lookup.ts";
import type { MatchAction } from "../../engine/match/actions.ts";
import { chargeClaim } from "../../engine/match/allowances.ts";
import { requireMayWatch } from "../../engine/match/daily.ts";
import { outputFor } from "../../engine/match/output.ts";
import { summaryFor } from "../../engine/match/replies.ts";
import {
  type ClubReport,
  clubReportOf,
  markDelivered,
  reportOf,
} from "../../engine/match/report.ts";
import { identify, requireSeat } from "../../engine/match/seats/access.ts";
import { reseat } from "../../engine/match/seats/holders.ts";
import {
  create,
  join,
  type MatchPlan,
  type NewPlayer,
  openLobby,
} from "../../engine/match/seats/lobby.ts";
import {
  claim,
  entitlesToProfile,
  followersWith,
  recover,
} from "../../engine/match/seats/recovery.ts";
import {
  announceRematch,
  type RematchPlayer,
  rejoin,
  rematchPlan,
  rematchPlayer,
} from "../../engine/match/seats/rematch.ts";
import type { Actor, OpenClaim, Step } from "../../engine/match/state.ts";
import { problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { MatchLog } from "../../service/log.ts";
import { replayPage } from "../../service/replay.ts";
import { type Enter, type Known, MatchService } from "../../service/service.ts";
import { type Announce, MatchStore } from "../../service/store.ts";
import { Alarm } from "../platform/alarm.ts";
import { countSocketMessage } from "../platform/counting.ts";
import { logEvent, logFault, logOutcome } from "../platform/logging.ts";
import { errorReply, type JsonReply, replyWith, toResponse, unwrap } from "../platform/replies.ts";
import { randomSecret } from "../platform/secrets.ts";
import { callObject } from "../platform/stubs.ts";
import { subscriptionOf } from "../platform/subscription.ts";
import { commandRate, Throttle } from "../platform/throttle.ts";
import { answerClose } from "../platform/transports.ts";
import { LogTables } from "./log-tables.ts";
import { alertFollowers, deliverResult, reportToClass } from "./notifications.ts";
import { handleSocketMessage } from "./socket.ts";
import { type Subscriber, Subscribers } from "./subscribers.ts";
import { announceToWires, handleWireMessage, isWire, openWire } from "./wire.ts";

type Replied<T> = Promise<JsonReply<T>>;

function reseatAll(store: MatchStore, holders: SeatHolder[]): void {
  for (const [seat, holder] of holders.entries()) {
    const next = (): Step | null => reseat(store.match, seat, holder);
    for (let step = next(); step; step = next()) store.commit(step);
  }
}

/** The Durable Object of one match. It only connects calls to MatchService and to engine/match. */
export abstract class MatchObject extends DurableObject<Env> {
  protected abstract readonly games: Game[];
  readonly #tables = new LogTables(this.ctx.storage);
  readonly #log = new MatchLog(this.#tables);
  readonly #subscribers = new Subscribers(this.ctx);
  readonly #alarm = new Alarm(this.ctx);
  readonly #throttle = new Throttle(commandRate(this.env), "too_fast");
  readonly #guesses = new Throttle(LIMITS.guesses, "too_many_guesses");
  #service: MatchService | null = null;

  readonly #announce: Announce = (match, deltas, before) => {
    this.#subscribers.announce(match, deltas, before);
    if (this.#service) announceToWires(this.#service.store, this.#subscribers);
    alertFollowers(this.ctx, this.env, before, match, this.#subscribers);
    reportToClass(this.ctx, this.env, before, match);
    logOutcome(before, match);
  };

  /** Every call passes through this. The alarm is set in the same write as whatever `work` stored. */
  readonly #enter: Enter = (work) => {
    const service = this.#load();
    if (!service) throw problem("unknown_match");
    try {
      return work(service);
    } finally {
      this.#afterRequest(service);
    }
  };

  /** This is idempotent, because a match's id is derived from the request that creates it. */
  create(plan: MatchPlan): Replied<string> {
    const { header, seats } = plan;
    return replyWith(() => {
      if (!this.#tables.exists) {
        const lobby = openLobby(gameNamed(this.games, header.game), plan, Date.now());
        const store = new MatchStore(this.#log, this.#announce, this.games, lobby);
        store.commit(create(lobby, Date.now()));
        logEvent("match_created", {
          game: header.game,
          seats: seats.length,
          inClass: Boolean(header.classroom),
        });
        this.#service = new MatchService(store, this.#subscribers, this.#throttle, logFault);
      }
      return this.#enter(() => header.id);
    });
  }

  /** Replies with the seat's number. */
  join(player: NewPlayer): Replied<number> {
    return this.#serve(null, ({ store }) => {
      const seat = (): number =>
        store.match.state.seats.findIndex((held) => held.tokenHash === player.tokenHash);
      if (seat() < 0) store.commit(join(store.match, player, Date.now()));
      return seat();
    });
  }

  /** If `after` is the current version, this is a long poll, which waits for the next. */
  read(tokenHash: string | null, known: Known): Replied<MatchReply> {
    return this.#serve(tokenHash, async (service, caller) => {
      if (known.after === service.store.version(caller.viewerKey)) {
        await new Promise<void>((resolve) => {
          const end = this.#subscribers.connections.hold(caller, () => end(), resolve);
        });
        // The token may have been revoked during the wait.
        identify(service.store.match, caller.tokenHash);
      }
      return service.read(caller, known);
    });
  }

  /** Unlike `read`, this does not count the caller as present. */
  summary(tokenHash: string | null): Replied<MatchSummary> {
    return this.#serve(null, ({ store }) =>
      summaryFor(store.match, identify(store.match, tokenHash)),
    );
  }

  legal(tokenHash: string | null): Replied<Reply<"GET /api/matches/{id}/legal">> {
    return this.#serve(tokenHash, (service, caller) => ({ commands: service.legal(caller) }));
  }

  output(tokenHash: string | null): Replied<Reply<"GET /api/matches/{id}/output">> {
    return this.#serve(tokenHash, (service, caller) => ({
      output: outputFor(service.store.match, caller),
    }));
  }

  updates(tokenHash: string | null, known: Known): Replied<Reply<"GET /api/matches/{id}/updates">> {
    return this.#serve(tokenHash, (service, caller) => ({
      updates: service.updates(caller, known),
    }));
  }

  replay(
    tokenHash: string | null,
    query: ParsedQuery<"GET /api/matches/{id}/replay">,
  ): Replied<ReplayPage> {
    return this.#serve(tokenHash, (service, caller) => {
      service.throttle(caller);
      return replayPage(service.store, this.#log, caller, query);
    });
  }

  command(tokenHash: string | null, request: CommandRequest): Replied<{ version: number }> {
    return this.#serve(tokenHash, async (service, caller) => {
      service.throttle(caller);
      return { version: await service.command(caller, request) };
    });
  }

  act(tokenHash: string | null, action: MatchAction): Replied<{ version: number }> {
    const { env } = this;
    return this.#serve(tokenHash, async (service, caller) => {
      service.throttle(caller);
      service.act(caller, action);
      if (action.type === "follow" && entitlesToProfile(service.store.match, caller))
        unwrap(
          await callObject(env, env.PLAYER, action.profile, "idempotent", (profile) =>
            profile.create(),
          ),
        );
      return { version: service.store.version(caller.viewerKey) };
    });
  }

  /** Replies with the rights of the new token. */
  recover(code: string, tokenHash: string): Replied<Pick<Actor, "seat" | "host">> {
    const { env } = this;
    return this.#serve(null, async ({ store }) => {
      this.#guesses.spend();
      const [{ profile: id }] = followersWith(store.match, code);
      if (
        unwrap(
          await callObject(env, env.PLAYER, id, "idempotent", (profile) => profile.isDeleted()),
        )
      )
        throw problem("unknown_code");
      return this.#enter((service) => {
        const step = recover(service.store.match, code, tokenHash);
        const actor = identify({ ...service.store.match, state: step.state }, tokenHash);
        service.commit(actor, step);
        return { seat: actor.seat, host: actor.host };
      });
    });
  }

  /** Replies with the claim's number. */
  claim(asked: Omit<OpenClaim, "number">): Replied<number> {
    return this.#serve(null, ({ store }) => {
      const { step, number } = claim(store.match, asked);
      store.commit(chargeClaim(step, Date.now()));
      return number;
    });
  }

  /** Replies with the id of the rematch. With `joins`, the caller also takes their seat there. */
  rematch(tokenHash: string | null, joins: boolean): Replied<string> {
    const { env } = this;
    return this.#serve(tokenHash, async (service, caller) => {
      service.throttle(caller);
      const plan = rematchPlan(service.store.match, caller, randomSecret);
      const player = joins ? rematchPlayer(service.store.match, requireSeat(caller)) : null;
      const { id } = plan.header;
      unwrap(await callObject(env, env.MATCH, id, "idempotent", (next) => next.create(plan)));
      const announcement = announceRematch(service.store.match, id);
      if (announcement) service.store.commit(announcement);
      if (player)
        unwrap(await callObject(env, env.MATCH, id, "idempotent", (next) => next.rejoin(player)));
      return id;
    });
  }

  /** Only a finished match calls this, on its rematch. */
  rejoin(player: RematchPlayer): Replied<null> {
    return this.#serve(null, ({ store }) => {
      const step = rejoin(store.match, player, Date.now());
      if (step) store.commit(step);
      return null;
    });
  }

  /** Only the match's class calls this. */
  report(): Replied<Report> {
    return this.#serve(null, ({ store }) => reportOf(store.match));
  }

  /** Only the match's class calls this. It passes the holders of the pupils' seats, which come first. */
  reseat(holders: SeatHolder[]): Replied<Report> {
    return this.#serve(null, ({ store }) => {
      reseatAll(store, holders);
      return reportOf(store.match);
    });
  }

  /** Only the match's club calls this. */
  reseatMembers(holders: SeatHolder[]): Replied<ClubReport> {
    return this.#serve(null, ({ store }) => {
      reseatAll(store, holders);
      return clubReportOf(store.match);
    });
  }

  /** Only the match's class calls this. */
  erase(): Replied<null> {
    return replyWith(() => this.#delete().then(() => null));
  }

  /** Opens a socket or a stream. */
  override fetch(request: Request): Response {
    const { kind, tokenHash, after, have, wire } = subscriptionOf(request);
    const { connections } = this.#subscribers;
    try {
      return this.#enter((service) => {
        const caller = service.admit(tokenHash);
        requireMayWatch(service.store.match, caller, Date.now());
        if (wire) return openWire(service.store, this.#subscribers, caller, wire);
        const missed = service.updates(caller, { after, have });
        return kind === "socket"
          ? connections.openSocket({ ...caller, have }, missed)
          : connections.openStream(caller, missed);
      });
    } catch (error) {
      return toResponse(errorReply(error));
    }
  }

  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    countSocketMessage();
    return (isWire(socket) ? handleWireMessage : handleSocketMessage)(socket, data, this.#enter);
  }

  /** A closed socket does not mean that its player has left, so the match stays as it is. */
  override webSocketClose(socket: WebSocket): void {
    answerClose(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.#alarm.run(info, "alarm", async () => {
      const service = this.#load();
      if (!service) return;
      const task = service.runDeadline();
      if (task === "expire") return this.#delete();
      if (task === "deliver") {
        await deliverResult(this.env, service.store.match);
        service.store.commit(markDelivered(service.store.match));
      }
      this.#afterRequest(service);
    });
  }

  #afterRequest(service: MatchService): void {
    const { at } = service.afterRequest();
    // While a match is paused because nobody is there, a ping has to wake it so that it can resume.
    this.#subscribers.connections.wakeOnPing(service.store.match.state.pausedBy === "absence");
    this.#alarm.noLaterThan(at);
  }

  async #delete(): Promise<void> {
    this.#service?.store.close();
    this.#service = null;
    this.#subscribers.connections.revoke(() => true);
    await this.ctx.storage.deleteAll();
    logEvent("match_deleted", {});
  }

  /** Returns null if no match is stored here. */
  #load(): MatchService | null {
    if (!this.#service && this.#tables.exists)
      this.#service = new MatchService(
        new MatchStore(this.#log, this.#announce, this.games),
        this.#subscribers,
        this.#throttle,
        logFault,
      );
    return this.#service;
  }

  #serve<T>(
    tokenHash: string | null,
    work: (service: MatchService, caller: Subscriber) => T,
  ): Replied<Awaited<T>> {
    return replyWith(() => this.#enter((service) => work(service, service.admit(tokenHash))));
  }
}
