import { useEffect } from "preact/hooks";
import { TIMES } from "../../../engine/limits.ts";
import type { BoardModule, BoardProps } from "../../../sdk/board/contract.ts";
import { announce } from "../../../sdk/board/ui/toasts.tsx";
import { playCues } from "../sound.ts";

const MAX_SENTENCES = 6;

/** Narrates each transition for screen readers, and plays its sounds. */
export function useTransitionEffects(board: BoardModule, props: BoardProps): void {
  useEffect(() => {
    const { events, startedAt, duration } = props.transition;
    const sentences = events.flatMap((event) => board.narrate?.(event, props) ?? []);
    if (sentences.length > 0) announce([...new Set(sentences)].slice(-MAX_SENTENCES).join(" "));
    const normalDuration = board.duration?.(events) || TIMES.tick;
    return playCues(board.sounds?.(props) ?? [], startedAt, duration / normalDuration);
  }, [props.transition]);
}
