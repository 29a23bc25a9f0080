import { parse as parseCookies } from 'cookie';
import type { Request } from 'express';
import { LANGUAGE_COOKIE } from '../../shared/text/language.ts';
import type { Language } from '../system/languages.ts';
import type { TransportContext } from './context.ts';

/** What `?lang=` asks for, or else what was chosen before, or else what the browser prefers. */
export function languageOf(request: Request, { languages }: TransportContext): Language {
  const chosen = [request.query.lang, parseCookies(request.get('cookie') ?? '')[LANGUAGE_COOKIE]];
  return languages.choose([
    ...chosen.filter((tag) => typeof tag === 'string'),
    ...request.acceptsLanguages(),
  ]);
}
