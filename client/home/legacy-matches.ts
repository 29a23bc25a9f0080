// Release 0.1 listed a browser's last matches here, watched ones too. They are read, and never written.
import * as z from 'zod/mini';
import { MODES } from '../../shared/match/modes.ts';
import { storedValue } from '../browser/storage.ts';

const matchSchema = z.object({
  id: z.string(),
  at: z.number(),
  mode: z.enum(MODES),
  players: z.object({ blue: z.string(), orange: z.string() }),
  /** Null while it is unfinished. */
  outcome: z.nullable(z.string()),
});

export function legacyMatches(): z.infer<typeof matchSchema>[] {
  return storedValue('recent', z.array(matchSchema)).read() ?? [];
}
