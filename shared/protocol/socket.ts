import { io, type Socket } from 'socket.io-client';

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
