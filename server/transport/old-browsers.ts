// The server writes this warning, since a browser that needs it may be unable to run the page's code.
import Bowser from 'bowser';
import escapeHtml from 'escape-html';
import { OLDEST_BROWSERS } from '../../shared/protocol/site.ts';
import type { Translate } from '../../shared/text/translate.ts';

const { chrome, firefox, safari } = OLDEST_BROWSERS;

const TOO_OLD = {
  chrome: `<${chrome}`,
  edge: `<${chrome}`,
  firefox: `<${firefox}`,
  safari: `<${safari}`,
  ie: '>0',
};

/** A paragraph of HTML; or nothing, for a browser that is new enough or is not known. */
export function oldBrowserWarning(userAgent: string | undefined, t: Translate): string {
  if (!userAgent || !Bowser.getParser(userAgent.slice(0, 300)).satisfies(TOO_OLD)) return '';
  const warning = t(
    'This browser is too old for P2life, so parts of it may not work. It needs Chrome or Edge {chrome}, Firefox {firefox} or Safari {safari}.',
    OLDEST_BROWSERS,
  );
  return `<p class="banner" role="alert">${escapeHtml(warning)}</p>`;
}
