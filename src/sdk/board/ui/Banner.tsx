import type { ComponentChildren, JSX } from "preact";

/** These are the pictures that the build makes of a cover. */
export interface CoverArt {
  /** This is the colour behind the scene. */
  sky: string;
  /** This is the URL of the whole scene. */
  scene: string;
  /** This is the URL of a small, square picture of its first piece. */
  mascot: string;
}

/** Shows a cover's scene, with a caption below it. */
export function Banner(props: { cover: CoverArt; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="banner" style={{ "--sky": props.cover.sky }}>
      <img src={props.cover.scene} alt="" />
      {props.children}
    </div>
  );
}
