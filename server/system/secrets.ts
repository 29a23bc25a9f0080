import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS } from '../../shared/protocol/code.ts';

/** The server's only source of chance, so that tests can hand it another. */
export interface Secrets {
  roomId(): string;
  /** The id of a player or a device, in hex. */
  publicId(): string;
  code(length?: number): string;
  seed(): number;
}

export const randomSecrets: Secrets = {
  // Hex, since chat apps cut a link short at a trailing - or _.
  roomId: () => randomBytes(10).toString('hex'),
  publicId: () => randomBytes(8).toString('hex'),
  code: (length = CODE_LENGTH) =>
    Array.from({ length }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join(''),
  seed: () => randomInt(2 ** 32),
};

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
