import type { JSX } from "preact";
import { explain, type Say, t } from "../../../sdk/board/text/catalogue.ts";
import { useLoaded, useTitle } from "../../../sdk/board/ui/hooks.ts";
import { bookOf } from "../../base/api/site.ts";
import { navigate } from "../../base/navigation.ts";
import { Trouble } from "../../base/ui/ErrorPage.tsx";
import { Loading } from "../../base/ui/Lazy.tsx";
import { useDraft } from "./drafts.ts";
import { Editor } from "./Editor.tsx";
import type { EditorConfig } from "./languages/syntax.ts";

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
