// One sandboxed frame, with a worker in it. The frame has an origin of its own and may not use the
// network, so a bot can reach nothing but its port. See server/transport/sandbox-page.ts.
import * as z from 'zod/mini';
import { ROOT } from '../browser/root.ts';
import {
  KEPT_LOG_CHARACTERS,
  type PythonFiles,
  type Question,
  type Report,
  reportSchema,
} from './messages.ts';

/** The frame answers at once, whatever its worker is doing. */
const PING_MS = 3000;

/** An honest worker sends at most one message for each character of a log, and one with the move. */
const MOST_REPORTS = KEPT_LOG_CHARACTERS + 10;

export class Frame {
  onReport: (report: Report) => void = () => undefined;
  /** Resolves only if what has loaded is not the sandbox's page, as when the server is away. */
  readonly failedToLoad: Promise<null>;
  private readonly element = document.createElement('iframe');
  private readonly channel = new MessageChannel();
  private reports = 0;

  /**
   * The service worker never sees a frame that has the `sandbox` attribute, so `isOffline` leaves
   * that off. The policy that is stored with the frame's page sandboxes it all the same.
   */
  constructor(python: PythonFiles | null, isOffline: boolean) {
    const { element, channel } = this;
    if (!isOffline) element.sandbox.add('allow-scripts');
    element.hidden = true;
    element.src = `${ROOT}sandbox`;
    this.failedToLoad = new Promise((resolve) => {
      element.onload = async () => {
        element.onload = null;
        if (await this.isAlive()) element.contentWindow?.postMessage(python, '*', [channel.port2]);
        else resolve(null);
      };
    });
    channel.port1.onmessage = ({ data }) => {
      const report = ++this.reports <= MOST_REPORTS && z.safeParse(reportSchema, data).data;
      if (report) return this.onReport(report);
      this.close();
      this.onReport({ type: 'fault', fault: { key: 'flooded' }, isFatal: true });
    };
    document.body.append(element);
  }

  ask(question: Question): void {
    this.reports = 0;
    this.channel.port1.postMessage(question);
  }

  /** False once it is closed, or the browser has ended its process, as it does for want of memory. */
  isAlive(): Promise<boolean> {
    const frame = this.element.contentWindow;
    if (!frame) return Promise.resolve(false);
    const { port1, port2 } = new MessageChannel();
    frame.postMessage('ping', '*', [port2]);
    return new Promise<boolean>((resolve) => {
      port1.onmessage = () => resolve(true);
      setTimeout(() => resolve(false), PING_MS);
    }).finally(() => port1.close());
  }

  /** This ends the worker too, even in an endless loop. */
  close(): void {
    this.channel.port1.close();
    this.element.remove();
  }
}
