import * as z from 'zod/mini';
import { SIDES } from '../../../shared/life/board.ts';

/** A device's address at its browser's push service, and what waits to be sent there. */
export const subscriptionSchema = z.object({
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  /** The home page's address, as this device knows it. */
  root: z.string(),
  /** The code of the language in which its notifications are worded. */
  language: z._default(z.string(), 'en'),
  /** Each names one alert of a room. The oldest comes first. */
  queue: z.array(z.object({ room: z.string(), side: z.enum(SIDES), step: z.int() })),
  /** Nothing is sent before this: some server is sending, or the service has asked for a pause. */
  notBefore: z.number(),
  /** How often in a row the service has failed. */
  failures: z.int(),
});

export type Subscription = z.infer<typeof subscriptionSchema>;
