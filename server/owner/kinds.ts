import * as z from 'zod/mini';
import type { Kind } from '../store/kind.ts';

/** A singleton, with the notice that every page shows. */
export const NOTICE: Kind<{ text: string }> = {
  name: 'notice',
  format: 1,
  schema: z.object({ text: z.string() }),
  disposable: true,
};
