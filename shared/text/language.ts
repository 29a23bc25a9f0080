// The language of this program's messages. The page is built once for each language, and
// everything else is in English.

/** The build defines this for the page and its workers. `names` has every language's own name for itself. */
declare const PAGE_LANGUAGE: { code: string; names: Record<string, string> } | undefined;
declare const navigator: { readonly languages: readonly string[] };

const page = typeof PAGE_LANGUAGE === 'undefined' ? null : PAGE_LANGUAGE;

export const LANGUAGE = page?.code ?? 'en';

export const LANGUAGE_NAMES = page?.names ?? {};

/** For `Intl`: the language, with the browser's region if it has one, as in "en-GB". */
export const LOCALE =
  (page && navigator.languages.find((tag) => tag.replace(/-[A-Z]{2}$/, '') === LANGUAGE)) ??
  LANGUAGE;

/** Holds a language that was chosen in the menu or by `?lang=`, so that the server can read it. */
export const LANGUAGE_COOKIE = 'p2life.language';
