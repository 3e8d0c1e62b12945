// A pupil writes a program in the game's editor, and the server plays it against a bot.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Notation } from "../../../../../engine/api/types.ts";
import { winsForStars } from "../../../../../engine/classroom/tasks/duels.ts";
import { LIMITS } from "../../../../../engine/limits.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../../../sdk/board/ui/hooks.ts";
import { toast } from "../../../../../sdk/board/ui/toasts.tsx";
import { parseBlocks, useDrafts } from "../../../editor/drafts.ts";
import { Editor } from "../../../editor/Editor.tsx";
import type { EditorGame } from "../../../editor/game.ts";
import { Stars } from "../../../match/campaign/Stars.tsx";
import type { TaskProps } from "./context.ts";
import { TaskFrame } from "./TaskFrame.tsx";

export interface DuelProps extends TaskProps {
  wins: number;
}

/** The editor offers the notations that a game has examples for, so this leaves only one. */
function withOnly(game: EditorGame, notation: Notation): EditorGame {
  const { blocks, examples } = game.programs;
  const only =
    notation === "blocks"
      ? { blocks, examples: {} }
      : { blocks: undefined, examples: { [notation]: examples[notation] } };
  return { ...game, programs: { ...game.programs, ...only } as EditorGame["programs"] };
}

function LatestResult({ session, task, texts }: TaskProps): JSX.Element | null {
  const { latest } = session.work.progressOn(task.id);
  if (latest === undefined) return null;
  if (latest === null)
    return (
      <label class="field">
        {t("task.duel.checking", { matches: LIMITS.duelMatches })}
        <progress />
      </label>
    );
  const { wins, stars, error } = latest;
  return (
    <div class="notice">
      {wins !== undefined && (
        <b class={stars > 0 ? "success-text" : undefined}>
          {t("task.duel.result", { wins, matches: LIMITS.duelMatches })}
        </b>
      )}
      {error && <p>{texts.error(task.goal, error)}</p>}
    </div>
  );
}

export default function DuelTask({
  game: whole,
  wins,
  ...props
}: DuelProps & { game: EditorGame }): JSX.Element {
  const { session, task } = props;
  const game = task.notation ? withOnly(whole, task.notation) : whole;
  const drafts = useDrafts(game);
  useLayoutEffect(() => {
    if (task.notation) drafts.choose(task.notation);
  }, [task.notation]);
  const [editing, setEditing] = useState(false);
  const [run, busy] = useTask(game.say);
  const handIn = async (): Promise<void> => {
    const { source, language, notation, text } = drafts;
    const blocks = notation === "blocks" ? JSON.stringify(parseBlocks(text)?.workspace) : undefined;
    const before = session.work.progressOn(task.id).attempts;
    const { progress } = await session.work.handIn(task.id, { source, language, blocks });
    setEditing(false);
    if (progress.attempts === before) toast(t("task.duel.unchanged"));
  };
  const handInButton = (
    <button type="button" class="secondary grow" aria-busy={busy} onClick={() => run(handIn)}>
      {t("class.handIn")}
    </button>
  );
  const needed = winsForStars(wins);
  return (
    <TaskFrame {...props}>
      <ul class="targets">
        {[...new Set(needed)].map((count) => (
          <li key={count} class="row">
            <Stars count={needed.lastIndexOf(count) + 1} of={needed.length} />
            {t("task.duel.target", { wins: count, matches: LIMITS.duelMatches })}
          </li>
        ))}
      </ul>
      <div role="status">
        <LatestResult {...props} />
      </div>
      <button type="button" class="primary big" onClick={() => setEditing(true)}>
        {t("editor.edit")}
      </button>
      {handInButton}
      {editing && (
        <Editor
          game={game}
          drafts={drafts}
          onClose={() => setEditing(false)}
          actions={() => handInButton}
        />
      )}
    </TaskFrame>
  );
}
