// Choosing a language. The server sends the page in it, so a change is a reload, which every draft survives.
import { LANGUAGE, LANGUAGE_COOKIE } from '../../shared/text/language.ts';
import { writeCookie } from './storage.ts';

function replaceLanguageInAddress(language: string | null): void {
  const address = new URL(location.href);
  if (language) address.searchParams.set('lang', language);
  else address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
}

/** Moves `?lang=` from the address to a cookie, so that it lasts, and is not passed on in a copied link. */
export function rememberChosenLanguage(): void {
  if (!new URLSearchParams(location.search).has('lang')) return;
  // Unlike a strict cookie, a lax one is sent when a link is followed from another site.
  if (writeCookie(LANGUAGE_COOKIE, LANGUAGE, 'lax')) replaceLanguageInAddress(null);
}

export function changeLanguage(language: string): void {
  replaceLanguageInAddress(language);
  location.reload();
}
