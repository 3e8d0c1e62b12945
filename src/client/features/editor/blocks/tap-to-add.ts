// Dragging is hard on a small screen, so a tap on a block of the toolbox also adds it to the program.
import {
  type BlockSvg,
  type Connection,
  Events,
  getFocusManager,
  renderManagement,
  serialization,
  type WorkspaceSvg,
} from "blockly/core";

function innerConnections(block: BlockSvg): Connection[] {
  return block.inputList.flatMap(({ connection }) => connection ?? []);
}

/** Lists where a new block may go, best first: inside the current block, after it, and at the end of the program. */
function placesFor(workspace: WorkspaceSvg, current: BlockSvg | null): Connection[] {
  const parts = workspace.getTopBlocks(true).filter(({ type }) => type.startsWith("program_"));
  const body = parts.at(-1)?.getInput("BODY")?.connection;
  const end = body?.targetBlock()?.lastConnectionInStack(false) ?? body;
  const around: BlockSvg[] = [];
  // A value counts as a part of the statement that holds it.
  for (let one = current; one; one = one.outputConnection ? one.getParent() : null)
    around.push(one);
  const empty = around.flatMap(innerConnections).filter((one) => !one.isConnected());
  return [...empty, around.at(-1)?.nextConnection, end].flatMap((one) => one ?? []);
}

async function attach(block: BlockSvg, current: BlockSvg | null): Promise<void> {
  const { workspace } = block;
  const own = block.previousConnection ?? block.outputConnection;
  const place = placesFor(workspace, current).find((one) =>
    workspace.connectionChecker.canConnect(own, one, false),
  );
  if (own) place?.connect(own);
  await renderManagement.finishQueuedRenders();
  if (!block.isDeadOrDying()) getFocusManager().focusNode(block);
}

export function addOnTap(workspace: WorkspaceSvg): void {
  /** This is the block that was last added, moved or tapped. */
  let currentId: string | undefined;
  // A toolbox that closes adds a tapped block itself, and one that stays open does not.
  const offered = workspace.getFlyout()?.getWorkspace();
  offered?.addChangeListener((event) => {
    const tapped = event instanceof Events.Click && offered.getBlockById(event.blockId ?? "");
    const state = tapped && serialization.blocks.save(tapped.getRootBlock(), { saveIds: false });
    if (state) serialization.blocks.append(state, workspace, { recordUndo: true });
  });
  workspace.addChangeListener((event) => {
    if (event instanceof Events.Click || event instanceof Events.BlockDrag)
      currentId = event.blockId;
    if (!(event instanceof Events.BlockCreate) || !event.recordUndo) return;
    const block = workspace.getBlockById(event.blockId ?? "");
    if (!block || block.getParent() || workspace.isDragging()) return;
    const current = workspace.getBlockById(currentId ?? "");
    currentId = block.id;
    // One press of Undo takes the block away again.
    Events.setGroup(event.group);
    void attach(block, current !== block && current?.isEnabled() ? current : null);
    Events.setGroup(false);
  });
}
