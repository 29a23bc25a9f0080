import { Refusal } from '../../../shared/text/refusal.ts';
import { isReply, type Link } from './client.ts';

const KEY = 'p2life:rights';

/**
 * Tries, harmlessly, all that the store asks of Redis, and names each right that is missing. Inside
 * a script a refusal would come half way through a commit, and would not say what it was for.
 */
export async function requireRights({ client, subscriber }: Link): Promise<void> {
  const ignore = (): void => undefined;
  const trials: Record<string, () => Promise<unknown>> = {
    hmget: () => client.hmGet(KEY, 'a'),
    hset: () => client.hSet(KEY, 'a', ''),
    hdel: () => client.hDel(KEY, 'a'),
    zadd: () => client.zAdd(KEY, { score: 0, value: '' }),
    zrem: () => client.zRem(KEY, ''),
    zcard: () => client.zCard(KEY),
    zrangebylex: () => client.zRangeByLex(KEY, '-', '+'),
    zrevrangebylex: () => client.sendCommand(['ZREVRANGEBYLEX', KEY, '+', '-']),
    set: () => client.set(KEY, ''),
    del: () => client.del(KEY),
    expire: () => client.expire(KEY, 0),
    hscan: () => client.hScan(KEY, '0'),
    scan: () => client.scan('0', { MATCH: KEY, COUNT: 1 }),
    eval: () => client.eval('return 1'),
    evalsha: () => client.evalSha('0'),
    publish: () => client.publish(KEY, ''),
    subscribe: () => subscriber.subscribe(KEY, ignore),
    unsubscribe: () => subscriber.unsubscribe(KEY),
  };
  const missing = new Set<string>();
  await Promise.all(
    Object.entries(trials).map(([command, trial]) =>
      // Any other failure, such as full memory, is no matter of rights.
      trial().catch((error: unknown) => {
        if (isReply(error, /^NOPERM.*\bchannel/)) missing.add('&p2life:*');
        else if (isReply(error, /^NOPERM.*\bkey/)) missing.add('~p2life:*');
        else if (isReply(error, /^NOPERM/)) missing.add(`+${command}`);
      }),
    ),
  );
  if (missing.size === 0) return;
  throw new Refusal(
    'invalid',
    `The Redis user lacks rights that P2life needs. Grant them with ACL SETUSER: ${[...missing].join(' ')}`,
  );
}
