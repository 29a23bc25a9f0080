import { RateLimiterMemory } from 'rate-limiter-flexible';
import { isRefusal, Refusal } from '../../shared/text/refusal.ts';
import type { Quota } from '../players/service.ts';
import type { Limits } from '../system/limits.ts';
import { hashToken } from '../system/secrets.ts';

/** The window of each rate, in seconds. */
const WINDOWS = {
  'commands-per-socket': 10,
  'commands-per-address': 10,
  'reactions-per-socket': 10,
  'requests-per-address': 60,
  'rooms-per-address': 3600,
  'players-per-address': 3600,
  'challenges-per-player': 3600,
  'failed-lookups': 600,
  'owner-guesses': 600,
};

type Rate = keyof typeof WINDOWS;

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
    throw new Refusal('too-fast', { key: rate, seconds: Math.ceil(msBeforeNext / 1000) });
  }

  async refund(rate: Rate, key: string): Promise<void> {
    await this.limiter(rate).reward(key);
  }

  /** For one request, which makes at most one room, player and challenge however often its commit is tried. */
  quotaOf(address: string): Quota {
    let room: Promise<void> | undefined, player: Promise<void> | undefined;
    let challenge: Promise<void> | undefined;
    return {
      // Twenty bits tell two networks apart, but are too few to say which they are.
      network: hashToken(address).slice(0, 5),
      spendRooms: (count) => (room ??= this.spend('rooms-per-address', address, count)),
      spendPlayer: () => (player ??= this.spend('players-per-address', address)),
      spendChallenge: (playerId) => (challenge ??= this.spend('challenges-per-player', playerId)),
    };
  }

  /** Charges first and refunds a success, so that guesses sent all at once are counted too. */
  async lookUp<T>(address: string, find: () => Promise<T>): Promise<T> {
    const refund = (): Promise<void> => this.refund('failed-lookups', address);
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
    if (this.sockets >= this.limits.sockets) return new Refusal('busy', { key: 'server-full' });
    const full = (this.socketsByAddress.get(address) ?? 0) >= this.limits['sockets-per-address'];
    return full ? new Refusal('busy', { key: 'too-many-sockets' }) : null;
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
        duration: WINDOWS[rate],
        keyPrefix: '',
      });
    this.limiters.set(rate, limiter);
    return limiter;
  }
}
