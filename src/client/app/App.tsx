import type { JSX } from "preact";
import { PlatformContext } from "../../sdk/board/platform.ts";
import { t } from "../../sdk/board/text/catalogue.ts";
import { Toasts } from "../../sdk/board/ui/toasts.tsx";
import { path } from "../base/navigation.ts";
import { ErrorPage } from "../base/ui/ErrorPage.tsx";
import { Lazy } from "../base/ui/Lazy.tsx";
import { MatchPage } from "../features/match/MatchPage.tsx";
import { pagesOf } from "./game-pages.ts";
import { HomePage } from "./HomePage.tsx";
import { platform } from "./platform.tsx";

function classPage(typed: string, part: string, tab: string): JSX.Element {
  const code = typed.toUpperCase().replace(/%20|[^A-Z0-9]/g, "");
  if (!code) return <Lazy key="join" load={() => import("../features/classroom/JoinClass.tsx")} />;
  if (part === "teacher")
    return (
      <Lazy
        key={`${code}/teacher`}
        load={() => import("../features/classroom/teacher/TeacherPage.tsx")}
        code={code}
        tab={tab}
      />
    );
  if (part === "screen")
    return (
      <Lazy
        key={`${code}/screen`}
        load={() => import("../features/classroom/projector/ScreenPage.tsx")}
        code={code}
      />
    );
  return (
    <Lazy
      key={code}
      load={() => import("../features/classroom/pupil/PupilPage.tsx")}
      code={code}
      part={part}
      task={tab}
    />
  );
}

async function countMatches(): Promise<void> {
  await (await import("../features/match/list/summaries.ts")).refreshMatches(false);
}

function page([section = "", id = "", part = "", tab = ""]: string[]): JSX.Element {
  if (section.toLowerCase() === "c") return classPage(id, part, tab);
  if (section === "check")
    return <Lazy key={section} load={() => import("../features/classroom/check/CheckPage.tsx")} />;
  if (section === "") return <HomePage />;
  if (section === "me")
    return (
      <Lazy
        key={section}
        load={() => import("../features/profile/ProfilePage.tsx")}
        countMatches={countMatches}
      />
    );
  if (section === "m" && part === "replay")
    return (
      <Lazy key={`${id}/replay`} load={() => import("../features/replay/ReplayPage.tsx")} id={id} />
    );
  if (section === "m") return <MatchPage key={id} id={id} />;
  if (section === "puzzles")
    return (
      <Lazy key={section} load={() => import("../features/puzzles/PuzzlesPage.tsx")} id={id} />
    );
  if (section === "lessons")
    return (
      <Lazy
        key={section}
        load={() => import("../features/lessons/LessonsPage.tsx")}
        id={id}
        part={part}
      />
    );
  if (section === "club")
    return <Lazy key={id} load={() => import("../features/club/ClubPage.tsx")} id={id} />;
  if (section === "daily")
    return <Lazy key={section} load={() => import("../features/match/daily/DailyPage.tsx")} />;
  if (section === "status")
    return <Lazy key={section} load={() => import("./status/StatusPage.tsx")} />;
  if (section === "credits") return <Lazy key={section} load={() => import("./CreditsPage.tsx")} />;
  if (section === "g" && part === "") {
    return <Lazy key={id} load={() => import("../features/setup/SetupPage.tsx")} id={id} />;
  }
  const own = section === "g" ? pagesOf(id)[part] : undefined;
  if (own) return <Lazy key={`${id}/${part}`} load={own} />;
  return <ErrorPage message={t("problem.not_found")} />;
}

export function App(): JSX.Element {
  return (
    <PlatformContext.Provider value={platform}>
      {page(path.value.split("/").slice(1))}
      <Toasts />
    </PlatformContext.Provider>
  );
}
