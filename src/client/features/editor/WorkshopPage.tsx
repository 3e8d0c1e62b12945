import type { JSX } from "preact";
import { gameText, t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { Select } from "../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTitle } from "../../../sdk/board/ui/hooks.ts";
import { listGames } from "../../base/api/site.ts";
import { listingOf } from "../../base/games/listings.ts";
import { navigate } from "../../base/navigation.ts";
import type { EditorGame } from "./game.ts";
import ProgramEditor from "./ProgramEditor.tsx";

/** Shows the editor as a page of its own, outside any match. */
export default function WorkshopPage({ game }: { game: EditorGame }): JSX.Element {
  const { WorkshopActions } = game.programs;
  const { value: games = [game.info] } = useLoaded(listGames, []);
  const items = games
    .filter(({ id }) => listingOf(id).programs)
    .map(({ id, title }) => ({ value: id, label: gameText(id, { title })("title") }));
  useTitle(t("page.workshop"));
  return (
    <ProgramEditor
      game={game}
      onClose={() => navigate("/")}
      actions={(draft) => (
        <>
          <Select
            bare
            label={t("editor.game")}
            value={game.info.id}
            items={items}
            onChange={(id) => navigate(`/g/${id}/workshop`)}
          />
          {WorkshopActions && <WorkshopActions draft={draft} say={unchecked(game.say)} />}
        </>
      )}
    />
  );
}
