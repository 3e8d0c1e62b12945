import type { ComponentChildren, JSX } from "preact";
import { listingOf } from "../../../client/base/games/listings.ts";

/** A game's three pictures on its colour. */
export function GameBanner({
  game,
  children,
}: {
  game: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { pictures, hue } = listingOf(game);
  return (
    <div class="banner" style={{ "--hue": hue }}>
      <div class="pictures">
        {pictures.map((picture) => (
          <img key={picture} src={picture} alt="" />
        ))}
      </div>
      {children}
    </div>
  );
}
