import { io, type Socket } from 'socket.io-client';
import { isRefusal, type Refusal } from '../text/refusal.ts';
import { requestText } from './requests.ts';

const CONNECT_TIMEOUT_MS = 5000;
export const RETRY_MS = 500;

/** A socket that tries WebSocket first, and polling for networks that block it. */
export function openSocket(root: string, namespace: string, auth: object = {}): Socket {
  const { origin, pathname } = new URL(root);
  const orders = [
    ['websocket', 'polling'],
    ['polling', 'websocket'],
  ];
  const socket = io(origin + namespace, {
    auth,
    path: `${pathname}socket.io/`,
    transports: orders[0],
    tryAllTransports: true,
    forceNew: true,
    timeout: CONNECT_TIMEOUT_MS,
    reconnectionDelay: RETRY_MS,
    reconnectionDelayMax: 3000,
  });
  // Some firewalls drop a WebSocket silently, and Socket.IO would retry it for ever. So each
  // failure swaps the order of the transports.
  return socket.on('connect_error', () => (socket.io.opts.transports = orders.reverse()[0]));
}

/** After so many failures in a row the server is asked why, and again after each so many more. */
const ASK_AT_FAILURE = 2;
const ASK_EVERY_FAILURES = 10;

/** Calls `report` after each failure to connect, with the server's reason once that is known. */
export function onFailureToConnect(
  socket: Socket,
  root: string,
  report: (reason?: Refusal) => void,
): void {
  let failures = 0;
  let reason: Refusal | undefined;
  socket.on('connect', () => ([failures, reason] = [0, undefined]));
  socket.on('connect_error', () => {
    if (++failures % ASK_EVERY_FAILURES === ASK_AT_FAILURE)
      requestText(root, 'connection').then(
        () => (reason = undefined),
        (error: unknown) => (reason = isRefusal(error, 'busy') ? error : undefined),
      );
    report(reason);
  });
}
