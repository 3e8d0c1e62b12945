import type { ComponentChildren, JSX } from "preact";

export interface BannerArt {
  /** These are the URLs of three pictures. The middle one is drawn largest. */
  pictures: string[];
  hue: number;
}

/** Shows a game's three pictures on its colour. */
export function Banner(props: { art: BannerArt; children?: ComponentChildren }): JSX.Element {
  const { pictures, hue } = props.art;
  return (
    <div class="banner" style={{ "--hue": hue }}>
      <div class="pictures">
        {pictures.map((picture) => (
          <img key={picture} src={picture} alt="" />
        ))}
      </div>
      {props.children}
    </div>
  );
}
