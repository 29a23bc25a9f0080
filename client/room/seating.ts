import { type ReadonlySignal, signal } from '@preact/signals';
import type { Side } from '../../shared/life/board.ts';
import type { View } from '../../shared/protocol/views.ts';
import { type Refusal, refusalOf } from '../../shared/text/refusal.ts';
import { ownName } from '../api/identity.ts';
import { player, refreshPlayer } from '../api/player.ts';
import type { Outbox } from './saving.ts';

/** The name on the viewer's own seat; undefined for a spectator. */
export function seatNameIn(view: View | null): string | undefined {
  return view?.you ? view.seats[view.you]?.name : undefined;
}

/** Taking a seat, naming it, and giving it up. */
export class Seating {
  /** Set from the moment that the player asks to leave, until they sit again. */
  readonly hasLeft = signal(false);
  /** Whether the room's creator is being seated automatically. */
  readonly isSeatingHost = signal(false);
  /** Why the seat did not get the name that the player sat down with. It stays until dismissed. */
  readonly refusedName = signal<Refusal | null>(null);

  constructor(
    private readonly view: ReadonlySignal<View | null>,
    private readonly outbox: Outbox,
  ) {}

  seatHost(side: Side): void {
    this.isSeatingHost.value = true;
    void this.sit(ownName(), side);
  }

  async sit(name: string, side?: Side): Promise<void> {
    if (this.outbox.isSending('sit')) return;
    this.hasLeft.value = false;
    const receipt = await this.outbox.send({ type: 'sit', side, name });
    if (!receipt) this.isSeatingHost.value = false;
    this.refusedName.value = receipt?.refusedName ? refusalOf(receipt.refusedName) : null;
  }

  /** Resolves with the refusal of the name, if there is one. */
  async rename(name: string): Promise<Refusal | null> {
    // The same command takes a seat, so it must not be sent by someone who has none.
    if (!this.view.value?.you || this.hasLeft.value) return null;
    this.refusedName.value = null;
    const receipt = await this.outbox.send({ type: 'sit', name });
    return receipt?.refusedName ? refusalOf(receipt.refusedName) : null;
  }

  async leave(): Promise<void> {
    this.hasLeft.value = true;
    this.refusedName.value = null;
    if (!(await this.outbox.send({ type: 'leave' }))) this.hasLeft.value = false;
  }

  observe(view: View, before: View | null): void {
    if (!view.you) return;
    this.isSeatingHost.value = false;
    // Sitting may have made a player, or renamed one.
    if (before ? seatNameIn(view) !== seatNameIn(before) : !player.peek()) void refreshPlayer();
  }
}
