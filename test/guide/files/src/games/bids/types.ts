import { type Sealed, z } from "matchstick/game";

export const commands = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("bid"), card: z.int() }),
  z.strictObject({ type: z.literal("swap"), card: z.int() }),
  z.strictObject({ type: z.literal("keep") }),
]);
export const auction = z.object({ winner: z.int(), bids: z.array(z.int()), stars: z.int() });

export type Command = z.infer<typeof commands>;
export type Auction = z.infer<typeof auction>;

export interface State {
  phase: "bidding" | "swapping";
  deck: number[];
  hands: number[][];
  bids: Sealed<number>;
  /** These are the stars of the auctions to come. Only the first is face up. */
  prizes: number[];
  auctions: Auction[];
}

export interface View {
  phase: State["phase"];
  hand: number[];
  bids: { own: number | null; made: boolean[] };
  prize: number | null;
  prizesLeft: number;
  auctions: Auction[];
}
