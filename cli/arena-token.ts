import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { makeToken } from '../shared/protocol/token.ts';

/** A named bot that is stopped, mended and run again is the same player, so its token is kept. */
export function arenaToken(arena: string, name: string | undefined): string {
  if (!name) return makeToken();
  const folder = join(homedir(), '.p2life');
  const file = join(folder, createHash('sha256').update(`${arena} ${name}`).digest('hex'));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) writeFileSync(file, makeToken(), { mode: 0o600 });
  return readFileSync(file, 'utf8');
}
