import { InvalidArgumentError } from 'commander';
import { LONGEST_SIDE } from '../shared/formats/limits.ts';
import type { Size } from '../shared/life/board.ts';
import { parseWholeNumber } from '../shared/text/words.ts';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const seed = wholeNumber(0, 2 ** 32 - 1);

export function anyWholeNumber(text: string): bigint {
  const number = parseWholeNumber(text);
  if (number !== null) return number;
  throw new InvalidArgumentError('It must be a whole number from 0 up.');
}

export function fraction(text: string): number {
  const value = /^[\d.]+%$/.test(text) ? parseFloat(text) / 100 : Number(text || NaN);
  if (value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError('It must be from 0 to 1, such as 0.35.');
}

export function gridSize(text: string): Size {
  const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= LONGEST_SIDE)
    return { width, height };
  throw new InvalidArgumentError(
    `It must be a width and a height from 1 to ${LONGEST_SIDE}, such as 80x40.`,
  );
}

export function rootUrl(text: string): string {
  if (!/^https?:\/\/[^?#]+$/.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('It must be a URL such as https://example.org/life/.');
  return new URL(text).href.replace(/\/?$/, '/');
}
