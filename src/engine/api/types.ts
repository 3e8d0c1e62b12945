// Names for the parts of requests and replies. Each is derived from its schema. This file has no code, so
// a page can import it without loading the schemas.
import type { z } from "zod";
import type { errorBody } from "./fields.ts";
import type { ParsedBody, Reply } from "./index.ts";
import type { alertKind } from "./routes/profiles.ts";
import type { fault } from "./routes/status.ts";
import type { classFile } from "./schemas/class-file.ts";
import type * as classroom from "./schemas/classroom.ts";
import type * as club from "./schemas/club.ts";
import type * as match from "./schemas/match.ts";
import type * as tasks from "./schemas/tasks.ts";

export type ErrorBody = z.infer<typeof errorBody>;
export type GameInfo = Reply<"GET /api/games">[number];
export type ProfileReply = Reply<"GET /api/profile">;
export type AlertKind = z.infer<typeof alertKind>;

export type MatchReply<View = unknown, Level = unknown> = Omit<
  z.infer<typeof match.matchReply>,
  "view" | "level"
> & { view: View | null; level: Level | null };
export type MatchSummary = z.infer<typeof match.matchSummary>;
export type MissionInfo = z.infer<typeof match.missionInfo>;
export type DailyInfo = z.infer<typeof match.dailyInfo>;
export type DailyOutcome = z.infer<typeof match.dailyOutcome>;
export type PausedBy = NonNullable<MatchReply["pausedBy"]>;
export type SeatInfo = z.infer<typeof match.seatInfo>;
export type Missed = NonNullable<SeatInfo["missed"]>;
export type Settings = z.infer<typeof match.settings>;
export type LiveView = Settings["liveView"];
export type Clock = z.infer<typeof match.clock>;
export type Claim = z.infer<typeof match.claim>;
export type ChatLine = z.infer<typeof match.chatLine>;
export type KnownParts = z.infer<typeof match.knownParts>;
export type CommandRequest = z.infer<typeof match.commandRequest>;
export type Delta = z.infer<typeof match.delta>;
export type MatchUpdate = z.infer<typeof match.matchUpdate>;
export type ReplayPage = z.infer<typeof match.replayPage>;
export type ClientMessage = z.infer<typeof match.clientMessage>;

export type ClassReply = z.infer<typeof classroom.classReply>;
export type ClassUpdate = z.infer<typeof classroom.classUpdate>;
export type RoundInfo = z.infer<typeof classroom.roundInfo>;
export type RoundKind = RoundInfo["kind"];
export type RoundStatus = RoundInfo["status"];
export type RoundReply = z.infer<typeof classroom.roundReply>;
export type RoundRequest = ParsedBody<"POST /api/classes/{code}/start">;
export type Grouping = Extract<RoundRequest["groups"], string>;
export type GroupInfo = z.infer<typeof classroom.groupInfo>;
export type Standing = z.infer<typeof classroom.standing>;
export type PupilInfo = z.infer<typeof classroom.pupilInfo>;
export type MatchKey = z.infer<typeof classroom.matchKey>;
export type Report = z.infer<typeof classroom.matchReport>;
export type Overview = z.infer<typeof classroom.overview>;

export type ClubReply = z.infer<typeof club.clubReply>;
export type ClubMemberInfo = z.infer<typeof club.clubMemberInfo>;
export type ClubMatchInfo = z.infer<typeof club.clubMatchInfo>;
export type ClubResult = z.infer<typeof club.clubResult>;
export type ClubMatchRequest = ParsedBody<"POST /api/clubs/{id}/matches">;

export type ClassFile = z.infer<typeof classFile>;

export type Task = z.infer<typeof tasks.task>;
export type TaskGoal = Task["goal"];
export type TaskTerms = z.infer<typeof tasks.taskTerms>;
export type Notation = z.infer<typeof tasks.notation>;
export type HandedProgram = z.infer<typeof tasks.handedProgram>;
export type Fault = z.infer<typeof fault>;

export type Attempt = z.infer<typeof tasks.attempt>;
export type AttemptResult = z.infer<typeof tasks.attemptResult>;
export type AttemptError = z.infer<typeof tasks.attemptError>;
export type Progress = z.infer<typeof tasks.progress>;
export type OwnProgress = z.infer<typeof tasks.ownProgress>;

/** An update for code that follows a match or a class alike. `Whole` is the reply that it keeps current. */
export type Update<Whole = MatchReply> =
  | Delta
  | (Omit<Extract<MatchUpdate, { type: "full" }>, "match"> & { match: Whole })
  | (Omit<ClassUpdate, "class"> & { class: Whole });

export type ServerMessage<Whole = MatchReply> = Update<Whole> | z.infer<typeof match.socketAnswer>;
