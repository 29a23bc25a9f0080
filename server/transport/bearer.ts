// A request names its player by a header alone. The token's cookie is never read, so no other site can act for one.
import type { Request, Response } from 'express';
import { TOKEN_COOKIE, TOKEN_HEADER, tokenSchema } from '../../shared/protocol/token.ts';
import { check } from '../../shared/text/check.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Device } from '../players/service.ts';
import { hashToken } from '../system/secrets.ts';

/** Browsers keep no cookie for longer. */
const COOKIE_MS = 400 * 24 * 60 * 60_000;

export function tokenIn(request: Request): string | undefined {
  const token =
    request.get(TOKEN_HEADER) ?? /^Bearer\s+(.*)$/i.exec(request.get('authorization') ?? '')?.[1];
  return token === undefined ? undefined : check(tokenSchema, token, 'The token');
}

/** For a route that anyone may use, and that shows more to some. */
export function optionalTokenHash(request: Request): string | null {
  const token = tokenIn(request);
  return token === undefined ? null : hashToken(token);
}

export function deviceOf(request: Request, token = tokenIn(request)): Device {
  if (token === undefined)
    throw new Refusal(
      'no-token',
      'Name your player with the header "Authorization: Bearer TOKEN".',
    );
  return { tokenHash: hashToken(token), userAgent: request.get('user-agent') ?? '' };
}

/** Safari clears what scripts store after a week away, but not this. The page reads it back. */
export function keepInCookie(request: Request, response: Response, root: string): void {
  const { pathname, protocol } = new URL(root);
  response.cookie(TOKEN_COOKIE, JSON.stringify(tokenIn(request)), {
    path: pathname,
    maxAge: COOKIE_MS,
    sameSite: 'lax',
    secure: protocol === 'https:',
  });
}
