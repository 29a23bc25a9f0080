// The server writes this warning, since a browser that needs it may be unable to run the page's code.
import Bowser from 'bowser';
import { OLDEST_BROWSERS } from '../../shared/protocol/site.ts';

const { chrome, firefox, safari } = OLDEST_BROWSERS;

const TOO_OLD = {
  chrome: `<${chrome}`,
  edge: `<${chrome}`,
  firefox: `<${firefox}`,
  safari: `<${safari}`,
  ie: '>0',
};

/** A paragraph of HTML; or nothing, for a browser that is new enough or is not known. */
export function oldBrowserWarning(userAgent: string | undefined): string {
  if (!userAgent || !Bowser.getParser(userAgent.slice(0, 300)).satisfies(TOO_OLD)) return '';
  return `<p class="banner" role="alert">This browser is too old for P2life, so parts of it may not work. It needs Chrome or Edge ${chrome}, Firefox ${firefox} or Safari ${safari}.</p>`;
}
