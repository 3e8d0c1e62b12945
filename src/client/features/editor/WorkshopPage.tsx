import type { JSX } from "preact";
import type { Draft } from "../../../sdk/board/programs/contract.ts";
import { gameText, t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { Select } from "../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTask, useTitle } from "../../../sdk/board/ui/hooks.ts";
import { at } from "../../../sdk/game/json.ts";
import { startAgainstBots } from "../../base/api/matches.ts";
import { listGames } from "../../base/api/site.ts";
import { listingOf } from "../../base/games/listings.ts";
import { navigate } from "../../base/navigation.ts";
import type { EditorGame } from "./game.ts";
import ProgramEditor from "./ProgramEditor.tsx";

/** Starts a match on the server, in which the draft plays against the trial's easiest bots. */
function PlayMatch({ game, draft }: { game: EditorGame; draft: Draft }): JSX.Element {
  const { info, programs, say } = game;
  const [run, busy] = useTask(say);
  const bots = Array<string>(programs.trial.bots).fill(at(info.bots, 0));
  const brought = { program: draft.source, language: draft.language };
  return (
    <button
      type="button"
      class="grow"
      aria-busy={busy}
      onClick={() => run(() => startAgainstBots(info.id, programs.trial.options, bots, brought))}
    >
      {t("editor.play")}
    </button>
  );
}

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
          <PlayMatch game={game} draft={draft} />
          {WorkshopActions && <WorkshopActions draft={draft} say={unchecked(game.say)} />}
        </>
      )}
    />
  );
}
