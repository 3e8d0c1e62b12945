/** Adds rules to the page. The content security policy forbids a `<style>` element, but not this. */
export function addStyles(css: string): void {
  const sheet = document.styleSheets[0];
  sheet?.insertRule(`@media all{${css}}`, sheet.cssRules.length);
}
