import { Refusal } from '../../shared/text/refusal.ts';

const RECONNECT_MS = 300;
const PING_MS = 1000;

/** Pings are counted, not timed, so that a pause of this process is not taken for a pause of the store. */
const MOST_MISSED_PINGS = 3;

/** A hosted database may have to wake up first. */
const PINGS_TO_CONNECT = 10;

/** What differs between stores that are reached over a network. A link is a store's open sockets. */
export interface Driver<Link> {
  /** The sockets must close when the attempt is aborted, and abort it when they fail. */
  connect(attempt: AbortController): Promise<Link>;
  /** Runs on each new link, before anything else may use it. */
  prepare(link: Link): Promise<void>;
  ping(link: Link): Promise<unknown>[];
  /** Whether the error shows that the link leads to a replica, such as a primary that was demoted. */
  isReadOnly(error: unknown): boolean;
  /** Words an error that only the owner can mend, such as a wrong password. Null for any other. */
  refusalFor(error: unknown): Refusal | null;
}

/** Keeps a link to a store, and renews it when it fails, falls silent or leads to a replica. */
export class Connection<Link> {
  private link: Link | null = null;
  private attempt = new AbortController();
  /** Why the last attempt ended. */
  private cause: unknown = new Error('it is not connected yet');
  private retry: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly driver: Driver<Link>,
    private readonly onConnected: () => void,
  ) {}

  /** Rejects for what only the owner can mend. If the store is merely down, it keeps trying. */
  async open(): Promise<void> {
    await this.connect();
    if (this.link) return;
    const refusal = this.cause instanceof Refusal ? this.cause : this.driver.refusalFor(this.cause);
    if (!refusal) return;
    this.close();
    throw refusal;
  }

  /** Fails at once while the store is down. A queued command could otherwise run long after it was wanted. */
  async use<T>(work: (link: Link) => Promise<T>): Promise<T> {
    const { link, attempt } = this;
    if (!link) throw this.cause;
    try {
      return await work(link);
    } catch (error) {
      if (this.driver.isReadOnly(error)) attempt.abort(error);
      attempt.signal.throwIfAborted();
      throw error;
    }
  }

  /** For work without which the link is of no use. If it fails, the link is renewed. */
  useOrReconnect(work: (link: Link) => Promise<void>): Promise<void> {
    const { attempt } = this;
    return this.use((link) =>
      work(link).catch((error: unknown) => {
        attempt.abort(error);
        throw error;
      }),
    );
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.retry);
    this.attempt.abort(new Error('the connection is closed'));
  }

  private async connect(): Promise<void> {
    const { driver } = this;
    const attempt = (this.attempt = new AbortController());
    let link: Link | undefined;
    let missed = 0;
    const pinging = setInterval(() => {
      if (++missed > (link ? MOST_MISSED_PINGS : PINGS_TO_CONNECT))
        attempt.abort(new Error('it does not answer'));
      // An error is an answer too.
      else if (link) void Promise.allSettled(driver.ping(link)).then(() => (missed = 0));
    }, PING_MS);
    attempt.signal.addEventListener('abort', () => {
      this.link = null;
      this.cause = attempt.signal.reason;
      clearInterval(pinging);
      if (!this.isClosed) this.retry = setTimeout(() => void this.connect(), RECONNECT_MS);
    });

    try {
      link = await driver.connect(attempt);
      missed = 0;
      await driver.prepare(link);
      attempt.signal.throwIfAborted();
      this.link = link;
      this.onConnected();
    } catch (error) {
      attempt.abort(error);
    }
  }
}
