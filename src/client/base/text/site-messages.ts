// Adds the keys of the client's catalogues to the type of `t`. Only types are imported here, so each
// catalogue still loads with the page that passes it to `addText`.
import type { campaignMessages } from "./en/campaign.ts";
import type { check } from "./en/check.ts";
import type { classroom } from "./en/classroom.ts";
import type { clockMessages } from "./en/clock.ts";
import type { club, clubCard } from "./en/club.ts";
import type { credits } from "./en/credits.ts";
import type { dailyMessages } from "./en/daily.ts";
import type { editor } from "./en/editor.ts";
import type { lobby } from "./en/lobby.ts";
import type { matchMessages } from "./en/match.ts";
import type { profile } from "./en/profile.ts";
import type { painter, puzzleMap, puzzleScreen } from "./en/puzzles.ts";
import type { replay } from "./en/replay.ts";
import type { setup } from "./en/setup.ts";
import type { share } from "./en/share.ts";
import type { shell } from "./en/shell.ts";
import type { status, statusLink } from "./en/status.ts";
import type { tasks } from "./en/tasks.ts";
import type { teacher } from "./en/teacher.ts";
import type { teacherTasks } from "./en/teacher-tasks.ts";

type ClientMessages = typeof campaignMessages &
  typeof check &
  typeof classroom &
  typeof clockMessages &
  typeof club &
  typeof clubCard &
  typeof credits &
  typeof dailyMessages &
  typeof editor &
  typeof lobby &
  typeof matchMessages &
  typeof profile &
  typeof puzzleMap &
  typeof puzzleScreen &
  typeof painter &
  typeof replay &
  typeof setup &
  typeof share &
  typeof shell &
  typeof status &
  typeof statusLink &
  typeof tasks &
  typeof teacher &
  typeof teacherTasks;

declare module "../../../sdk/board/text/catalogue.ts" {
  interface SiteMessages extends ClientMessages {}
}
