import url from "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2";

/** Adds the site's font. Nothing waits for it, and if it fails to load, the system's font stays. */
export function loadFont(): void {
  const font = new FontFace("Nunito", `url(${url})`, { weight: "200 1000", display: "swap" });
  document.fonts.add(font);
  font.load().catch(() => {});
}
