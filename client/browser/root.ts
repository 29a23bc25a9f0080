/** The home page's URL, with any prefix that a proxy adds. */
export const ROOT = new URL('.', document.baseURI).href;

// The server sends a `<base>` that is relative to the first URL. Make it absolute before the router
// changes the URL.
document.querySelector('base')?.setAttribute('href', ROOT);
