/** This matches while the page's code is on its way, and while a board has not yet drawn its units. */
const STILL_LOADING = '.loading, .viewport > canvas:is([data-art="land"], :not([data-camera]))';
const POLL_MS = 50;

export function isStillLoading(): boolean {
  return document.querySelector(STILL_LOADING) !== null;
}

/**
 * Starts downloads that a first visit can do without, once they no longer slow the page or its board.
 * A page that the service worker controls has been here before and has those files, so it does not wait.
 */
export function afterFirstPage(download: () => void): void {
  if (navigator.serviceWorker?.controller || !isStillLoading()) download();
  else setTimeout(afterFirstPage, POLL_MS, download);
}
