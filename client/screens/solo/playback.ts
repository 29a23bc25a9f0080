import { batch, type Signal, signal } from '@preact/signals';
import { sleep } from '../../../shared/protocol/sleep.ts';
import type { RunRequest, Shown } from '../../solo-worker/messages.ts';

/** Steps a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 250, 1000, Infinity];

export type Motion =
  { readonly kind: 'paused' | 'running' } | { readonly kind: 'seeking'; readonly target: bigint };

export interface Runner {
  readonly shown: Signal<Shown>;
  /** Settles once all that has been asked for is done. */
  idle(): Promise<unknown>;
  /** `show` says whether the answer is still wanted. */
  advance(request: RunRequest, show: (next: Shown) => boolean): Promise<Shown>;
  failed(error: unknown): void;
}

/** Runs, pauses and seeks the drawing that the worker holds. */
export class SoloPlayback {
  readonly motion = signal<Motion>({ kind: 'paused' });
  readonly speed = signal(10);
  /** A step is 2^power generations. */
  readonly power = signal(0);
  /** Whether the question "stop or go on?" is open. */
  readonly asking = signal(false);
  private asked = false;

  constructor(private readonly runner: Runner) {}

  /** The generation in view, or the one that it is on its way to. */
  get heading(): bigint {
    const motion = this.motion.value;
    return motion.kind === 'seeking' ? motion.target : this.runner.shown.value.generation;
  }

  /** Starts afresh, and goes to a generation. */
  restart(generation: bigint): void {
    this.asked = false;
    this.pause();
    if (generation !== this.heading) this.seek(generation);
  }

  pause(): void {
    this.motion.value = { kind: 'paused' };
    this.asking.value = false;
  }

  run(): void {
    void this.runner.idle().then(() => {
      this.asking.value = false;
      const { fate } = this.runner.shown.value;
      if (!fate || fate.kind === 'cycle') void this.move({ kind: 'running' });
    });
  }

  /** Steps that come faster than the worker answers all count. */
  step(by: number): void {
    void this.runner.idle().then(() => {
      const target = this.heading + (BigInt(by) << BigInt(this.power.value));
      this.seek(target < 0n ? 0n : target);
    });
  }

  seek(target: bigint): void {
    void this.move({ kind: 'seeking', target });
  }

  /** Goes on for as long as `motion` is the present one. */
  private async move(motion: Motion): Promise<void> {
    this.motion.value = motion;
    let [due, target]: [number, bigint | null] = [performance.now(), null];
    try {
      while (this.motion.value === motion) {
        const [from, speed, stride] = [
          this.runner.shown.value.generation,
          this.speed.value,
          1n << BigInt(this.power.value),
        ];
        const steps = Math.ceil(speed / 60);
        if (motion.kind === 'seeking') target = motion.target;
        else if (speed === Infinity) target = null;
        else if (target === null || from >= target) target = from + BigInt(steps) * stride;
        const least = target !== null && target < from ? target : from;
        // On its way back, the worker passes through generations that nobody asked to see.
        const isWanted = (next: Shown): boolean =>
          this.motion.value === motion && next.generation >= least;
        const next = await this.runner.advance(
          { from, target, stride, isRunning: motion.kind === 'running' },
          isWanted,
        );
        if (isWanted(next)) batch(() => this.arrive(motion, next));
        if (motion.kind === 'running' && next.generation === target) {
          due = Math.max(due + (steps * 1000) / speed, performance.now());
          await sleep(due - performance.now());
        }
      }
    } catch (error) {
      if (this.motion.value === motion) this.pause();
      this.runner.failed(error);
    }
  }

  private arrive(motion: Motion, { generation, fate }: Shown): void {
    if (motion.kind === 'seeking') {
      if (generation === motion.target || fate?.kind === 'dead') this.pause();
    } else if (fate && (fate.kind !== 'cycle' || !this.asked)) {
      this.pause();
      this.asked = this.asking.value = fate.kind === 'cycle';
    }
  }
}
