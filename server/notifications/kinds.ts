import * as z from 'zod/mini';
import type { Kind } from '../store/kind.ts';

export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** A singleton: the keys with which every server signs what it sends. Browsers subscribe to the public one. */
export const PUSH_KEYS: Kind<PushKeys> = {
  name: 'push-keys',
  format: 1,
  schema: z.object({ publicKey: z.string(), privateKey: z.string() }),
  disposable: true,
};
