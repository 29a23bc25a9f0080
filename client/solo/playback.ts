import { batch, signal, type Signal } from '@preact/signals';
import { sleep } from '../../shared/protocol/sleep.ts';
import type { Display, RunRequest } from './worker/protocol.ts';

/** Steps a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 250, 1000, Infinity];

export type RunMode =
  { readonly kind: 'paused' | 'running' } | { readonly kind: 'seeking'; readonly target: bigint };

export interface Runner {
  readonly display: Signal<Display>;
  /** Resolves once all pending edits are done. */
  idle(): Promise<unknown>;
  /** `isWanted` returns whether the result should still be displayed. */
  advance(request: RunRequest, isWanted: (next: Display) => boolean): Promise<Display>;
  failed(error: unknown): void;
}

/** Runs, pauses and seeks the drawing that the worker holds. */
export class SoloPlayback {
  readonly mode = signal<RunMode>({ kind: 'paused' });
  readonly speed = signal(10);
  /** A step is 2^power generations. */
  readonly stepExponent = signal(0);
  /** Whether the dialog that asks to stop or continue at a cycle is open. */
  readonly isAskingAboutCycle = signal(false);
  private hasAskedAboutCycle = false;

  constructor(private readonly runner: Runner) {}

  /** The generation that is shown, or during a seek, its target. */
  get targetGeneration(): bigint {
    const mode = this.mode.value;
    return mode.kind === 'seeking' ? mode.target : this.runner.display.value.generation;
  }

  /** Pauses and seeks to a generation. The next cycle that is found will be asked about again. */
  restart(generation: bigint): void {
    this.hasAskedAboutCycle = false;
    this.pause();
    if (generation !== this.targetGeneration) this.seek(generation);
  }

  pause(): void {
    this.mode.value = { kind: 'paused' };
    this.isAskingAboutCycle.value = false;
  }

  /** Pauses a run, but lets a seek go on, since its target is the generation that is remembered. */
  pauseRun(): void {
    if (this.mode.value.kind === 'running') this.pause();
  }

  run(): void {
    void this.runner.idle().then(() => {
      this.isAskingAboutCycle.value = false;
      const { settled } = this.runner.display.value;
      if (!settled || settled.kind === 'cycle') void this.advanceWhile({ kind: 'running' });
    });
  }

  /** Steps add up, even if they are requested faster than the worker answers. */
  step(by: number): void {
    void this.runner.idle().then(() => {
      const target = this.targetGeneration + (BigInt(by) << BigInt(this.stepExponent.value));
      this.seek(target < 0n ? 0n : target);
    });
  }

  seek(target: bigint): void {
    void this.advanceWhile({ kind: 'seeking', target });
  }

  /** Keeps asking the worker to advance until the mode changes. */
  private async advanceWhile(mode: RunMode): Promise<void> {
    this.mode.value = mode;
    let [due, target]: [number, bigint | null] = [performance.now(), null];
    try {
      while (this.mode.value === mode) {
        const [from, speed, stride] = [
          this.runner.display.value.generation,
          this.speed.value,
          1n << BigInt(this.stepExponent.value),
        ];
        const steps = Math.ceil(speed / 60);
        if (mode.kind === 'seeking') target = mode.target;
        else if (speed === Infinity) target = null;
        else if (target === null || from >= target) target = from + BigInt(steps) * stride;
        const least = target !== null && target < from ? target : from;
        // To go back, the worker replays from an earlier checkpoint. Those generations are not
        // shown.
        const isWanted = (next: Display): boolean =>
          this.mode.value === mode && next.generation >= least;
        const next = await this.runner.advance(
          { from, target, stride, isRunning: mode.kind === 'running' },
          isWanted,
        );
        if (isWanted(next)) batch(() => this.pauseIfDone(mode, next));
        if (mode.kind === 'running' && next.generation === target) {
          due = Math.max(due + (steps * 1000) / speed, performance.now());
          await sleep(due - performance.now());
        }
      }
    } catch (error) {
      if (this.mode.value === mode) this.pause();
      this.runner.failed(error);
    }
  }

  private pauseIfDone(mode: RunMode, { generation, settled }: Display): void {
    if (mode.kind === 'seeking') {
      if (generation === mode.target || settled?.kind === 'dead') this.pause();
    } else if (settled && (settled.kind !== 'cycle' || !this.hasAskedAboutCycle)) {
      this.pause();
      this.hasAskedAboutCycle = this.isAskingAboutCycle.value = settled.kind === 'cycle';
    }
  }
}
