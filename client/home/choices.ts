import * as z from 'zod/mini';
import { LEVELS } from '../../shared/bots/bot.ts';
import { MODES } from '../../shared/match/modes.ts';
import { storedValue } from '../browser/storage.ts';

/** What was last chosen under "Level, mode and more". */
export const rememberedChoices = storedValue(
  'choices',
  z.partial(
    z.object({
      mode: z.enum(MODES),
      level: z.enum(LEVELS),
      rated: z.boolean(),
      practice: z.boolean(),
      shuffled: z.boolean(),
      shortRounds: z.boolean(),
    }),
  ),
);
