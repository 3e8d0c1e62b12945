import type { JSX } from "preact";
import { listingOf } from "./listings.ts";
import { MatchPage } from "./match/MatchPage.tsx";
import { Home } from "./pages/Home.tsx";
import { Trouble } from "./pages/Trouble.tsx";
import { path } from "./router.ts";
import { t } from "./text/index.ts";
import { Lazy } from "./ui/Lazy.tsx";
import { Toasts } from "./ui/toasts.tsx";

function classPage(typed: string, part: string, tab: string): JSX.Element {
  const code = typed.toUpperCase().replace(/%20|[^A-Z0-9]/g, "");
  if (!code) return <Lazy key="door" load={() => import("./classroom/JoinClass.tsx")} />;
  if (part === "teacher")
    return (
      <Lazy
        key={`${code}/teacher`}
        load={() => import("./classroom/teacher/TeacherPage.tsx")}
        code={code}
        tab={tab}
      />
    );
  if (part === "screen")
    return (
      <Lazy key={`${code}/screen`} load={() => import("./classroom/ScreenPage.tsx")} code={code} />
    );
  return (
    <Lazy
      key={code}
      load={() => import("./classroom/pupil/PupilPage.tsx")}
      code={code}
      inRoom={part === "room"}
    />
  );
}

function page([section = "", id = "", part = "", tab = ""]: string[]): JSX.Element {
  if (section.toLowerCase() === "c") return classPage(id, part, tab);
  if (section === "check")
    return <Lazy key={section} load={() => import("./classroom/check/CheckPage.tsx")} />;
  if (section === "") return <Home />;
  if (section === "me")
    return <Lazy key={section} load={() => import("./profile/ProfilePage.tsx")} />;
  if (section === "m" && part === "replay")
    return <Lazy key={`${id}/replay`} load={() => import("./replay/ReplayPage.tsx")} id={id} />;
  if (section === "m") return <MatchPage key={id} id={id} />;
  if (section === "credits")
    return <Lazy key={section} load={() => import("./pages/Credits.tsx")} />;
  if (section === "g" && part === "") {
    return <Lazy key={id} load={() => import("./setup/SetupPage.tsx")} game={id} />;
  }
  const own = section === "g" ? listingOf(id).pages?.[part] : undefined;
  if (own) return <Lazy key={`${id}/${part}`} load={own} />;
  return <Trouble message={t("problem.not_found")} />;
}

export function App(): JSX.Element {
  return (
    <>
      {page(path.value.split("/").slice(1))}
      <Toasts />
    </>
  );
}
