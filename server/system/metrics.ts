import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1];

/** One server's figures for Prometheus. They are always kept, and served only if asked for. */
export class Metrics {
  private readonly registry = new Registry();
  readonly frameLateness = new Histogram({
    name: 'p2life_frame_lateness_seconds',
    help: 'How long after its time a frame was sent',
    buckets: SECONDS,
    registers: [this.registry],
  });
  readonly storeLatency = new Histogram({
    name: 'p2life_store_latency_seconds',
    help: 'How long the store took to read or write a record',
    labelNames: ['operation'],
    buckets: SECONDS,
    registers: [this.registry],
  });
  readonly refusals = new Counter({
    name: 'p2life_refusals_total',
    help: 'Commands, requests and connections that were refused',
    labelNames: ['code'],
    registers: [this.registry],
  });

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  timed<T>(operation: string, work: () => Promise<T>): Promise<T> {
    const stop = this.storeLatency.startTimer({ operation });
    return work().finally(stop);
  }

  /** For a port of its own, which need not be public. */
  makeServer(): Server {
    const { registry } = this;
    collectDefaultMetrics({ register: registry });
    return createServer((_request, response) => {
      registry.metrics().then(
        (text) => response.setHeader('Content-Type', registry.contentType).end(text),
        () => response.writeHead(500).end(),
      );
    });
  }
}
