// What a match says and sounds like, apart from its board.
import { useEffect, useRef } from "preact/hooks";
import type { MatchReply } from "../../engine/protocol.ts";
import type { BoardModule, BoardProps } from "../boards/board.ts";
import { play } from "../sound.ts";
import { t } from "../text/index.ts";
import { announce, toast } from "../ui/toasts.tsx";
import { noticesOf } from "./Notices.tsx";
import { isMyTurn } from "./StatusBar.tsx";

const MOST_SPOKEN = 6;

export function useSceneEffects(board: BoardModule, props: BoardProps): void {
  useEffect(() => {
    const { events } = props.scene;
    const sentences = events.flatMap((event) => board.narrate?.(event, props) ?? []);
    if (sentences.length > 0) announce([...new Set(sentences)].slice(-MOST_SPOKEN).join(" "));
    const sound = events.flatMap((event) => board.sound?.(event, props) ?? []).at(-1);
    if (sound) play(sound);
  }, [props.scene]);
}

export function useMatchEffects(match: MatchReply): void {
  const last = useRef<MatchReply | null>(null);
  useEffect(() => {
    const before = last.current;
    last.current = match;
    if (!before) {
      if (match.status !== "over" && noticesOf(match).length > 0) toast(noticesOf(match).join(" "));
      return;
    }
    if (isMyTurn(match) && !isMyTurn(before)) play("turn");
    if (match.result && !before.result)
      play(match.result.ranks[match.seat ?? -1] === 1 ? "win" : "lose");
    const moved = match.seats.find(
      ({ reissued }, seat) => reissued !== before.seats[seat]?.reissued,
    );
    if (moved) toast(t("notice.reissued", { name: moved.name ?? "" }));
  }, [match]);
}
