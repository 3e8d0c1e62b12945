import type { JSX } from "preact";
import { Trouble } from "../pages/Trouble.tsx";
import { navigate } from "../router.ts";
import { bookOf } from "../site.ts";
import { explain, type Say, t } from "../text/index.ts";
import { useLoaded, useTitle } from "../ui/hooks.ts";
import { Loading } from "../ui/Lazy.tsx";
import type { EditorConfig } from "./config.ts";
import { useDraft } from "./drafts.ts";
import { Editor } from "./Editor.tsx";

function DraftEditor({ config }: { config: EditorConfig }): JSX.Element {
  const [draft, save] = useDraft(config);
  return <Editor config={config} source={draft} onChange={save} onClose={() => navigate("/")} />;
}

/** The editor as a page of its own, for a listing's `pages.workshop`. */
export function Workshop(props: {
  game: string;
  editorConfigOf(say: Say): EditorConfig;
}): JSX.Element {
  const { value: config, error } = useLoaded(
    async () => props.editorConfigOf((await bookOf(props.game)).say),
    [props.game],
  );
  useTitle(t("page.workshop"));
  if (error) return <Trouble message={explain(error)} retry />;
  return config ? <DraftEditor config={config} /> : <Loading />;
}
