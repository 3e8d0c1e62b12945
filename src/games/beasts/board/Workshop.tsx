import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Trouble } from "../../../client/pages/Trouble.tsx";
import { navigate } from "../../../client/router.ts";
import { bookOf } from "../../../client/site.ts";
import { explain, type Say, t } from "../../../client/text/index.ts";
import { Check } from "../../../client/ui/fields.tsx";
import { useLoaded, useTitle } from "../../../client/ui/hooks.ts";
import { Loading } from "../../../client/ui/Lazy.tsx";
import { useChosenJavaScript } from "./driving.ts";
import LanguageEditor from "./LanguageEditor.tsx";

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
