import { useEffect } from "preact/hooks";
import type { BoardModule, BoardProps } from "../../../sdk/board/contract.ts";
import { announce } from "../../../sdk/board/ui/toasts.tsx";
import { play } from "../sound.ts";

const MAX_SENTENCES = 6;

/** Narrates each transition for screen readers, and plays its sound. */
export function useTransitionEffects(board: BoardModule, props: BoardProps): void {
  useEffect(() => {
    const { events } = props.transition;
    const sentences = events.flatMap((event) => board.narrate?.(event, props) ?? []);
    if (sentences.length > 0) announce([...new Set(sentences)].slice(-MAX_SENTENCES).join(" "));
    const sound = events.flatMap((event) => board.sound?.(event, props) ?? []).at(-1);
    if (sound) play(sound);
  }, [props.transition]);
}
