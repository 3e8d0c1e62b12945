// The product's Worker, with the toy games added and a meter on each object.
import { puzzleSets, games as shipped } from "../../../src/games/index.ts";
import { solutions } from "../../../src/games/solutions.ts";
import { createApp } from "../../../src/server/app.ts";
import { ClassroomObject } from "../../../src/server/classroom/object.ts";
import { ClubObject } from "../../../src/server/club/object.ts";
import { MatchObject } from "../../../src/server/match/object.ts";
import { ProfileObject } from "../../../src/server/profile/object.ts";
import { StatusObject } from "../../../src/server/status/object.ts";
import { groups, orders, shared, ticks, together, turns } from "../toys.ts";
import { metered, statusMeter } from "./meter.ts";

export const games = [...shipped, turns, together, groups, shared, orders, ticks];

export class Match extends MatchObject {
  games = games;

  constructor(ctx, env) {
    super(metered(ctx), env);
  }
}

export class Classroom extends ClassroomObject {
  games = games;
  puzzleSets = puzzleSets;

  constructor(ctx, env) {
    super(metered(ctx), env);
  }
}

export class Club extends ClubObject {
  games = games;

  constructor(ctx, env) {
    super(metered(ctx), env);
  }
}

export class Player extends ProfileObject {
  constructor(ctx, env) {
    super(metered(ctx), env);
  }
}

export class Status extends StatusObject {
  constructor(ctx, env) {
    super(metered(ctx, statusMeter), env);
  }
}

export { DailyObject as Daily } from "../../../src/server/daily/object.ts";
export { Vapid } from "../../../src/server/profile/vapid.ts";

export default createApp(games, solutions);
