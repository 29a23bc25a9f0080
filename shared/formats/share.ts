import { trimLink } from '../text/links.ts';
import { gzip } from './bytes.ts';
import type { Pattern, PatternFile } from './pattern.ts';
import { readPattern } from './read.ts';
import { FileRefusal } from './sentences.ts';
import { makePattern } from './write.ts';

/** The number is the format's version. What follows is gzipped RLE, or macrocell for a pattern larger than any grid, in base64url. */
const PREFIX = '#p1=';

/** Browsers accept longer links, but few chat and mail programs do. */
const MAX_FRAGMENT_LENGTH = 30_000;

export function isShareFragment(fragment: string): boolean {
  return /^#p\d+=/.test(fragment);
}

export async function makeShareFragment(pattern: Pattern): Promise<string> {
  const bytes = await gzip(makePattern(pattern.large ? 'macrocell' : 'rle', pattern));
  if ((bytes.length * 4) / 3 > MAX_FRAGMENT_LENGTH) throw new FileRefusal({ key: 'link-too-long' });
  const base64 = btoa(String.fromCharCode(...bytes));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function parseShareFragment(fragment: string): Promise<PatternFile> {
  if (!fragment.startsWith(PREFIX)) throw new FileRefusal({ key: 'link-newer' });
  try {
    const base64 = trimLink(fragment.slice(PREFIX.length))
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    return await readPattern(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
  } catch {
    throw new FileRefusal({ key: 'link-damaged' });
  }
}
