import { Badge, type BoardComponentProps, type BoardProps } from "matchstick/board";
import type { TypesOf } from "matchstick/game";
import type { bids } from "../index.ts";
import type { Auction } from "../types.ts";
import star from "./star.svg";
import "./board.css";

/** Screen readers are told this for each event. */
export function narrate(auction: Auction, { players, say }: BoardProps<TypesOf<typeof bids>>) {
  const { winner, bids, stars } = auction;
  const [high, low] = [bids[winner], bids[1 - winner]];
  return say("board.won", { name: players[winner].label, stars, high, low });
}

export default function Board(props: BoardComponentProps<typeof bids>) {
  const { view, players, canAct, watching, pending, send, say } = props;
  const { phase, hand, prize, auctions } = view;
  const type = phase === "bidding" ? "bid" : "swap";
  const isReady = canAct && pending.length === 0;
  const last = auctions.at(-1);
  const starsOf = (seat: number) =>
    auctions.reduce((sum, { winner, stars }) => sum + (winner === seat ? stars : 0), 0);
  return (
    <div class="bids">
      <div class="row wrap">
        {players.map(({ label }, seat) => (
          <span key={label} class="chip">
            <Badge seat={seat} /> <bdi>{label}</bdi> <img src={star} alt="" width={18} />{" "}
            <b>{starsOf(seat)}</b>
          </span>
        ))}
      </div>
      <p>{last && narrate(last, props)}</p>
      {prize !== null && (
        <div role="img" aria-label={say("board.prize", { stars: prize })}>
          {[1, 2, 3, 4, 5].slice(0, prize).map((number) => (
            <img key={number} src={star} alt="" width={56} />
          ))}
        </div>
      )}
      {!watching && <p>{say(isReady ? `board.${phase}` : "board.wait")}</p>}
      <div class="cards">
        {hand.map((card) => (
          <button
            key={card}
            type="button"
            aria-label={say(`board.${type}`, { card })}
            disabled={!isReady}
            onClick={() => send({ type, card })}
          >
            {card}
          </button>
        ))}
      </div>
      {isReady && phase === "swapping" && (
        <button type="button" onClick={() => send({ type: "keep" })}>
          {say("board.keep")}
        </button>
      )}
    </div>
  );
}
