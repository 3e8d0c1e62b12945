import { DurableObject } from "cloudflare:workers";
import type { Reply } from "../../engine/api/index.ts";
import type { ClubMatchRequest, ClubReply, MatchKey } from "../../engine/api/types.ts";
import { newMatch } from "../../engine/club/matches.ts";
import {
  addMember,
  charge,
  identify,
  inviteOf,
  type NewClub,
  newClub,
  removeMember,
  renameMember,
  requireInvite,
  requireMember,
  requireOwner,
} from "../../engine/club/members.ts";
import { clubReply, seatsOf } from "../../engine/club/replies.ts";
import type { Club, ClubActor } from "../../engine/club/state.ts";
import { seatToken } from "../../engine/group/matches.ts";
import { gameNamed } from "../../engine/lookup.ts";
import type { ClubReport } from "../../engine/match/report.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { logEvent } from "../platform/logging.ts";
import { type JsonReply, replyWith, unwrap } from "../platform/replies.ts";
import { callObject } from "../platform/stubs.ts";
import { commandRate, Throttle } from "../platform/throttle.ts";
import { ClubMatches } from "./matches.ts";
import { ClubStore } from "./store.ts";

type Replied<T> = Promise<JsonReply<T>>;
type Done = Replied<Record<string, never>>;

/** The Durable Object of one club. It has no alarm and no sockets, so it runs only when it is called. */
export abstract class ClubObject extends DurableObject<Env> {
  protected abstract readonly games: Game[];
  readonly #store = new ClubStore(this.ctx.storage);
  readonly #matches = new ClubMatches(this.env, this.#store);
  readonly #throttle = new Throttle(commandRate(this.env), "too_fast");

  /** Replies with the invite. This is idempotent, because a club's id is derived from the request that creates it. */
  create(made: NewClub): Replied<string> {
    return replyWith(() => {
      if (!this.#store.exists) {
        this.#store.write(newClub(made));
        logEvent("club_created", {});
      }
      return inviteOf(this.#store.club);
    });
  }

  preview(invite: string): Replied<Reply<"POST /api/clubs/{id}/preview">> {
    return replyWith(() => {
      const { club } = this.#store;
      requireInvite(club, invite);
      return { title: club.title, names: club.members.map(({ name }) => name) };
    });
  }

  /** Replies with the member's id. */
  join(invite: string, name: string, tokenHash: string): Replied<number> {
    return replyWith(() => {
      const known = this.#store.club.members.find((member) => member.tokenHash === tokenHash);
      if (known) return known.id;
      return this.#store.change((club) => {
        requireInvite(club, invite);
        charge(club, "newcomers", Date.now());
        return addMember(club, name, tokenHash).id;
      });
    });
  }

  /** Without `page`, this asks every running match how it stands. */
  read(tokenHash: string | null, page: string | undefined): Replied<ClubReply> {
    return this.#serve(tokenHash, async () => {
      const isFirst = page === undefined;
      const reports = isFirst ? await this.#matches.sync() : new Map();
      const { club } = this.#store;
      return clubReply(club, identify(club, tokenHash), {
        running: isFirst ? club.running : [],
        reports,
        finished: this.#store.finishedFrom(page ?? club.latest),
      });
    });
  }

  seats(tokenHash: string | null): Replied<Reply<"GET /api/clubs/{id}/seats">> {
    return this.#serve(tokenHash, (actor) => {
      const { club } = this.#store;
      return { title: club.title, seats: seatsOf(club, requireMember(actor)) };
    });
  }

  /** The Worker looks the members' scores up by these ids, and passes none of them on. */
  profiles(tokenHash: string | null): Replied<{ member: number; profile: string | null }[]> {
    return this.#serve(tokenHash, () =>
      this.#store.club.members.map(({ id, profile }) => ({ member: id, profile })),
    );
  }

  start(tokenHash: string | null, request: ClubMatchRequest & { key: string }): Replied<MatchKey> {
    return this.#serve(tokenHash, async (actor) => {
      const starter = requireMember(actor);
      const game = gameNamed(this.games, request.game);
      const match = newMatch(this.#store.club, starter, { ...request, game: game.id }, Date.now());
      await this.#matches.start(game, match, request);
      return { id: match.id, token: seatToken([match.secret], [starter], starter.id) };
    });
  }

  /** On a site with a host key, being a member entitles the profile to be stored. */
  follow(tokenHash: string | null, profile: string): Done {
    const { env } = this;
    return this.#serve(tokenHash, async (actor) => {
      if (requireMember(actor).profile !== profile)
        this.#change(tokenHash, (_, member) => {
          requireMember(member).profile = profile;
        });
      return unwrap(
        await callObject(env, env.PLAYER, profile, "idempotent", (one) => one.create()),
      );
    });
  }

  renameMember(tokenHash: string | null, member: number, name: string): Done {
    return this.#changeMember(tokenHash, member, (club, actor) =>
      renameMember(club, actor, member, name),
    );
  }

  removeMember(tokenHash: string | null, member: number): Done {
    return this.#changeMember(tokenHash, member, (club, actor) =>
      removeMember(club, actor, member),
    );
  }

  rename(tokenHash: string | null, title: string): Done {
    return this.#serve(tokenHash, (actor) => {
      requireOwner(actor);
      this.#change(tokenHash, (club) => Object.assign(club, { title }));
      return {};
    });
  }

  /** Replies with the new invite. */
  replaceInvite(tokenHash: string | null): Replied<string> {
    return this.#serve(tokenHash, (actor) => {
      requireOwner(actor);
      this.#change(tokenHash, (club) => club.linksReplaced++);
      return inviteOf(this.#store.club);
    });
  }

  erase(tokenHash: string | null): Done {
    return this.#serve(tokenHash, async (actor) => {
      requireOwner(actor);
      await this.#store.erase();
      logEvent("club_deleted", {});
      return {};
    });
  }

  /** Only one of the club's matches calls this. It repeats the call until it succeeds. */
  finished(id: string, report: ClubReport): Replied<null> {
    return replyWith(() => {
      if (this.#store.exists) this.#matches.record(new Map([[id, report]]));
      return null;
    });
  }

  /** If the member's matches cannot be told now, they are told when the club's page is next opened. */
  #changeMember(
    tokenHash: string | null,
    member: number,
    work: (club: Club, actor: ClubActor) => void,
  ): Done {
    return this.#serve(tokenHash, async () => {
      // A match that has ended is recorded first, so that leaving afterwards does not escape its rating.
      await this.#matches.sync([member]);
      this.#change(tokenHash, work);
      await this.#matches.sync([member]);
      return {};
    });
  }

  #change(tokenHash: string | null, work: (club: Club, actor: ClubActor) => void): void {
    this.#store.change((club) => {
      const actor = identify(club, tokenHash);
      charge(club, actor, Date.now());
      work(club, actor);
    });
  }

  #serve<T>(tokenHash: string | null, work: (actor: ClubActor) => T): Replied<Awaited<T>> {
    return replyWith(() => {
      const actor = identify(this.#store.club, tokenHash);
      this.#throttle.spend(tokenHash ?? "");
      return work(actor);
    });
  }
}
