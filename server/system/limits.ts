import { Refusal } from '../../shared/text/refusal.ts';

/** docs/hosting.md says what each one counts. A full arena behind one address meets none of them. */
export const DEFAULT_LIMITS = {
  'message-bytes': 65_536,
  'commands-per-socket': 400,
  'commands-per-address': 20_000,
  'reactions-per-socket': 3,
  'requests-per-address': 4000,
  'rooms-per-address': 1500,
  'players-per-address': 6000,
  'challenges-per-player': 20,
  'failed-lookups': 150,
  'owner-guesses': 10,
  rooms: 50_000,
  sockets: 10_000,
  'sockets-per-address': 1000,
  'backlog-bytes': 524_288,
  'bot-moves': 64,
};

type LimitName = keyof typeof DEFAULT_LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

/** The largest legal message, a draft of 1,000 cells, takes about 10 KB; a snapshot takes 8. */
const LEAST_BYTES = 16_384;

function isLimitName(name: string): name is LimitName {
  return Object.hasOwn(DEFAULT_LIMITS, name);
}

/** Reads a list such as `rooms=500,sockets=2000`. */
export function parseLimits(text: string): Partial<Limits> {
  const limits: Partial<Record<LimitName, number>> = {};
  for (const entry of text.split(/[\s,]+/).filter(Boolean)) {
    const [name, value] = entry.split('=');
    if (!isLimitName(name)) {
      throw new Refusal(
        'invalid',
        `"${name}" is not a limit. The limits are ${Object.keys(DEFAULT_LIMITS).join(', ')}.`,
      );
    }
    const least = name.endsWith('bytes') ? LEAST_BYTES : 0;
    if (!/^\d{1,12}$/.test(value) || Number(value) < least) {
      throw new Refusal(
        'invalid',
        `The limit ${name} must be a whole number of at least ${least}, as in ${name}=${DEFAULT_LIMITS[name]}.`,
      );
    }
    limits[name] = Number(value);
  }
  return limits;
}
