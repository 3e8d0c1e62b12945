import type { JSX } from "preact";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { useTitle } from "../../../sdk/board/ui/hooks.ts";
import { navigate } from "../../base/navigation.ts";
import type { EditorGame } from "./config.ts";
import ProgramEditor from "./ProgramEditor.tsx";

/** Shows the editor as a page of its own, outside any match. */
export default function WorkshopPage({ game }: { game: EditorGame }): JSX.Element {
  const { WorkshopActions } = game.programs;
  useTitle(t("page.workshop"));
  return (
    <ProgramEditor
      game={game}
      onClose={() => navigate("/")}
      actions={
        WorkshopActions && ((draft) => <WorkshopActions draft={draft} say={unchecked(game.say)} />)
      }
    />
  );
}
