import type { JSX } from "preact";
import { Trouble } from "../pages/Trouble.tsx";
import { navigate } from "../router.ts";
import { bookOf } from "../site.ts";
import { explain, type Say, t } from "../text/index.ts";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { Loading } from "../ui/Lazy.tsx";
import type { Bench } from "./bench.ts";
import { useDraft } from "./drafts.ts";
import { Editor } from "./Editor.tsx";

function Desk({ bench }: { bench: Bench }): JSX.Element {
  const [draft, save] = useDraft(bench);
  return <Editor bench={bench} source={draft} onChange={save} onClose={() => navigate("/")} />;
}

/** The editor as a page of its own, for a listing's `pages.workshop`. */
export function Workshop(props: { game: string; benchOf(say: Say): Bench }): JSX.Element {
  const { value: bench, error } = useLoaded(
    async () => props.benchOf((await bookOf(props.game)).say),
    [props.game],
  );
  useTitle(t("page.workshop"));
  if (error) return <Trouble message={explain(error)} retry />;
  return bench ? <Desk bench={bench} /> : <Loading />;
}
