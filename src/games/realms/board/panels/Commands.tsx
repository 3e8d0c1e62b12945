// Shows the commands of a selection. Growing a castle first asks for the reward, if there is a choice.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionRow } from "../../../../sdk/board/panels/ActionRow.tsx";
import { DockDialog } from "../../../../sdk/board/panels/Dock.tsx";
import { upgradesOf } from "../../rules/commands/legal.ts";
import type { Command } from "../../rules/types.ts";
import { commandsFor, type Selection } from "../choices.ts";
import { castleName } from "../explain/castle-names.ts";
import type { Props } from "../types.ts";
import { CommandTile } from "./CommandTile.tsx";

interface CommandsProps {
  board: Props;
  selection: Selection;
  act(command: Command): void;
}

export function Commands({ board, selection, act }: CommandsProps): JSX.Element | null {
  const { view } = board.transition;
  const [rewards, setRewards] = useState<Command[]>([]);
  const choose = (command: Command): void => {
    const ways = command.type === "upgrade" ? upgradesOf(view, command.at) : [];
    if (ways.length > 1) setRewards(ways);
    else act(command);
  };
  const tiles = (commands: Command[], onChoice: (command: Command) => void): JSX.Element[] =>
    commands.map((command) => (
      <CommandTile key={JSON.stringify(command)} board={board} command={command} act={onChoice} />
    ));
  const commands = commandsFor(view, selection);
  if (commands.length === 0) return null;
  return (
    <>
      <ActionRow>{tiles(commands, choose)}</ActionRow>
      {rewards.length > 0 && (
        <DockDialog
          title={board.say("board.chooseReward", { name: castleName(selection.cell) })}
          onClose={() => setRewards([])}
        >
          <div class="realms-rewards">{tiles(rewards, act)}</div>
        </DockDialog>
      )}
    </>
  );
}
