import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { bookOf } from "../../../../client/base/api/site.ts";
import { navigate } from "../../../../client/base/navigation.ts";
import { Trouble } from "../../../../client/base/ui/ErrorPage.tsx";
import { Loading } from "../../../../client/base/ui/Lazy.tsx";
import LanguageEditor from "../../../../client/features/editor/ProgramEditor.tsx";
import { explain, type Say, t } from "../../../../sdk/board/text/catalogue.ts";
import { Check } from "../../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTitle } from "../../../../sdk/board/ui/hooks.ts";
import { useChosenJavaScript } from "./javascript.ts";

/** A script joins a match from its lobby. JavaScript is chosen here, to drive from the first round. */
function Enlist({ source, say }: { source: string; say: Say }): JSX.Element {
  const [chosen, choose] = useChosenJavaScript();
  useEffect(() => {
    if (chosen !== null) choose(source);
  }, [source]);
  return (
    <Check
      label={say("javascript.enlist")}
      value={chosen !== null}
      onChange={(on) => choose(on ? source : null)}
    />
  );
}

export default function BeastsWorkshop(): JSX.Element {
  const { value: book, error } = useLoaded(() => bookOf("beasts"), []);
  useTitle(t("page.workshop"));
  if (error) return <Trouble message={explain(error)} retry />;
  if (!book) return <Loading />;
  const { say } = book;
  return (
    <LanguageEditor
      say={say}
      onClose={() => navigate("/")}
      actions={({ language, source }) =>
        language === "javascript" && <Enlist source={source} say={say} />
      }
    />
  );
}
