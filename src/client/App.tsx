import type { JSX } from "preact";
import { listingOf } from "./boards/index.ts";
import { MatchPage } from "./match/MatchPage.tsx";
import { Home } from "./pages/Home.tsx";
import { Trouble } from "./pages/Trouble.tsx";
import { path } from "./router.ts";
import { t } from "./text/index.ts";
import { Lazy } from "./ui/Lazy.tsx";
import { Toasts } from "./ui/toasts.tsx";

function page([section = "", id = "", part = ""]: string[]): JSX.Element {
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
