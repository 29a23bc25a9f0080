// One request to a push service.
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { generateRequestDetails } from 'web-push';
import type { Notification } from '../../shared/protocol/notifications.ts';
import type { Subscription } from '../players/rules/subscription.ts';
import { hashToken } from '../system/secrets.ts';
import type { PushKeys } from './kinds.ts';
import type { Answer } from './rules/queue.ts';

/** It never rejects, and follows no redirect. The service keeps the notification for up to `keepMs`. */
export async function push(
  subscription: Subscription,
  keys: PushKeys,
  notification: Notification,
  keepMs: number,
  signal: AbortSignal,
): Promise<Answer> {
  const { root } = subscription;
  try {
    const { endpoint, method, headers, body } = generateRequestDetails(
      subscription,
      JSON.stringify(notification),
      {
        // The sender must name itself by an HTTPS address or by e-mail.
        vapidDetails: {
          ...keys,
          subject: root.startsWith('https:') ? root : 'mailto:p2life@localhost',
        },
        TTL: Math.ceil(keepMs / 1000),
        // The service keeps only the latest of a topic. It can read this, so it is not the room's id.
        topic: hashToken(notification.url).slice(0, 32),
      },
    );
    // The library's own sender cannot be aborted, and reads an answer of any length.
    const sending = request(endpoint, { method, headers, signal }).on('error', () => undefined);
    const [response] = (await once(sending.end(body), 'response')) as [IncomingMessage];
    response.destroy();
    return { status: response.statusCode ?? 0, retryAfter: response.headers['retry-after'] };
  } catch {
    return { status: 0 };
  }
}
