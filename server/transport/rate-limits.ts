import { RateLimiterMemory } from 'rate-limiter-flexible';
import { isRefusal, Refusal } from '../../shared/text/refusal.ts';
import type { Caller } from '../live/service.ts';
import type { Limits } from '../system/limits.ts';

const RATES = {
  'commands-per-socket': { seconds: 10, what: 'commands' },
  'commands-per-address': { seconds: 10, what: 'commands from your network' },
  'reactions-per-socket': { seconds: 10, what: 'reactions' },
  'requests-per-address': { seconds: 60, what: 'requests from your network' },
  'rooms-per-address': { seconds: 3600, what: 'new rooms from your network' },
  'players-per-address': { seconds: 3600, what: 'new players from your network' },
  'failed-lookups': { seconds: 600, what: 'wrong codes from your network' },
} as const;

type Rate = keyof typeof RATES;

/** Counts what each socket and address uses of this process, and refuses what is over the limits. */
export class RateLimits {
  private readonly limiters = new Map<Rate, RateLimiterMemory>();
  private readonly socketsByAddress = new Map<string, number>();
  sockets = 0;

  constructor(private readonly limits: Limits) {}

  async spend(rate: Rate, key: string, points = 1): Promise<void> {
    const limiter = this.limiter(rate);
    const { consumedPoints, msBeforeNext } = await limiter.penalty(key, points);
    if (consumedPoints <= this.limits[rate]) return;
    throw new Refusal(
      'too-fast',
      `Too many ${RATES[rate].what}. Try again in ${Math.ceil(msBeforeNext / 1000)} seconds.`,
    );
  }

  /** For one request, which makes at most one room and one player however often its commit is tried. */
  callerAt(address: string): Caller {
    let room: Promise<void> | undefined, player: Promise<void> | undefined;
    return {
      admitRoom: (weight) => (room ??= this.spend('rooms-per-address', address, weight)),
      admitPlayer: () => (player ??= this.spend('players-per-address', address)),
    };
  }

  /** Charges first and refunds a success, so that guesses sent all at once are counted too. */
  async lookUp<T>(address: string, find: () => Promise<T>): Promise<T> {
    const refund = (): Promise<unknown> => this.limiter('failed-lookups').reward(address);
    await this.spend('failed-lookups', address);
    try {
      const found = await find();
      await refund();
      return found;
    } catch (error) {
      if (!isRefusal(error, 'unknown-room') && !isRefusal(error, 'unknown-code')) await refund();
      throw error;
    }
  }

  /** Why no more sockets may come from an address; null if one may. */
  socketRefusal(address: string): Refusal | null {
    if (this.sockets >= this.limits.sockets) return new Refusal('busy', 'The server is full.');
    const full = (this.socketsByAddress.get(address) ?? 0) >= this.limits['sockets-per-address'];
    return full ? new Refusal('busy', 'There are too many connections from your network.') : null;
  }

  countSocket(address: string, change: 1 | -1): void {
    const count = (this.socketsByAddress.get(address) ?? 0) + change;
    this.sockets += change;
    if (count > 0) this.socketsByAddress.set(address, count);
    else this.socketsByAddress.delete(address);
  }

  private limiter(rate: Rate): RateLimiterMemory {
    const limiter =
      this.limiters.get(rate) ??
      new RateLimiterMemory({
        points: this.limits[rate],
        duration: RATES[rate].seconds,
        keyPrefix: '',
      });
    this.limiters.set(rate, limiter);
    return limiter;
  }
}
