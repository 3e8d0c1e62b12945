// Dragging is hard on a small screen, so a program can also be put together by taps alone.
import {
  type BlockSvg,
  type Connection,
  Events,
  keyboardNavigationController,
  renderManagement,
  serialization,
  type WorkspaceSvg,
} from "blockly/core";

function innerConnections(block: BlockSvg): Connection[] {
  return block.inputList.flatMap(({ connection }) => connection ?? []);
}

/** A tap on a block of the toolbox adds it at the current block, or at the end of the program if there is none. */
export class TapEditing {
  readonly #workspace: WorkspaceSvg;
  /** This is the block that was last added, moved or tapped. It has an outline. */
  #current: BlockSvg | null = null;

  constructor(workspace: WorkspaceSvg) {
    this.#workspace = workspace;
    // A toolbox that closes adds a tapped block itself, and one that stays open does not.
    const offered = workspace.getFlyout()?.getWorkspace();
    offered?.addChangeListener((event) => {
      const tapped = event instanceof Events.Click && offered.getBlockById(event.blockId ?? "");
      const state = tapped && serialization.blocks.save(tapped.getRootBlock(), { saveIds: false });
      if (state) serialization.blocks.append(state, workspace, { recordUndo: true });
    });
    let createdId: string | undefined;
    workspace.addChangeListener((event) => {
      if (event instanceof Events.BlockCreate && event.recordUndo) {
        createdId = event.blockId;
        this.#attach(event);
      } else if (event instanceof Events.BlockDrag && event.blockId === createdId) {
        if (event.isStart) return;
        createdId = undefined;
        // The keyboard first holds a new block beside the program. Put down there, it counts as tapped.
        if (keyboardNavigationController.getIsActive()) this.#attach(event);
        this.choose(workspace.getBlockById(event.blockId ?? ""));
      } else if (
        event instanceof Events.Click ||
        event instanceof Events.BlockDrag ||
        (event instanceof Events.BlockChange && event.element === "field")
      )
        this.choose(workspace.getBlockById(event.blockId ?? ""));
    });
  }

  choose(block: BlockSvg | null): void {
    const chosen = block?.isShadow() ? block.getParent() : block;
    this.#current?.removeClass("is-current");
    this.#current = chosen?.isDeletable() ? chosen : null;
    this.#current?.addClass("is-current");
  }

  /** Removes the current block, or else the last one. The blocks below it move up. */
  remove(): void {
    const last = this.#end()?.getSourceBlock() as BlockSvg | undefined;
    const block = this.#current?.isDeadOrDying() === false ? this.#current : last;
    if (!block?.isDeletable()) return;
    this.choose(block.getParent());
    block.checkAndDelete();
  }

  /** Returns the connection at the end of the program. */
  #end(): Connection | null {
    const parts = this.#workspace.getTopBlocks(true).filter(({ type }) => /^program_/.test(type));
    const body = parts.at(-1)?.getInput("BODY")?.connection ?? null;
    return body?.targetBlock()?.lastConnectionInStack(false) ?? body;
  }

  /** Lists where a new block may go, best first: inside the current block, after it, and at the end. */
  #places(): Connection[] {
    const around: BlockSvg[] = [];
    const current =
      this.#current?.isEnabled() && !this.#current.isDeadOrDying() ? this.#current : null;
    // A value counts as a part of the statement that holds it.
    for (let one = current; one; one = one.outputConnection ? one.getParent() : null)
      around.push(one);
    const empty = around.flatMap(innerConnections).filter((one) => !one.isConnected());
    return [...empty, around.at(-1)?.nextConnection, this.#end()].flatMap((one) => one ?? []);
  }

  #attach({ blockId = "", group }: Events.BlockCreate | Events.BlockDrag): void {
    const workspace = this.#workspace;
    const block = workspace.getBlockById(blockId);
    if (!block || block === this.#current || block.getParent() || workspace.isDragging()) return;
    const own = block.previousConnection ?? block.outputConnection;
    const place = this.#places().find((one) =>
      workspace.connectionChecker.canConnect(own, one, false),
    );
    // One press of Undo takes the block away again.
    Events.setGroup(group);
    if (own) place?.connect(own);
    Events.setGroup(false);
    this.choose(block);
    renderManagement.triggerQueuedRenders();
    workspace.scrollBoundsIntoView(block.getBoundingRectangleWithoutChildren());
  }
}
