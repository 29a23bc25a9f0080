import type { ContestEntry, ContestView } from '../../shared/protocol/contests.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { CODE } from '../rooms/kinds.ts';
import type { Context } from '../store/context.ts';
import { skipUnreadable } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { CONTEST, contestsOf, SOURCE } from './kinds.ts';
import { type Contest, contestViewFor, ownEntries, withoutEntries } from './rules/contest.ts';

/** A contest in a player's export. Other players' entries are theirs, so they are left out. */
export interface ExportedContest extends ContestView {
  readonly entries: readonly (ContestEntry & { readonly source: string })[];
}

/** Null removes the contest. It is run again after a conflict. */
type Change<After> = (contest: Contest, transaction: Transaction) => After | Promise<After>;

function required(contest: Contest | null): Contest {
  if (!contest) throw new Refusal('unknown-room', { key: 'no-such-contest' });
  return contest;
}

/** Stored contests. Every change to one goes through here, so that no source outlives its entry. */
export class Contests {
  constructor(private readonly context: Context) {}

  async read(id: string): Promise<Contest> {
    return required(await this.context.records.get(CONTEST, id));
  }

  update<After extends Contest | null>(id: string, change: Change<After>): Promise<After> {
    return this.context.records.update(`contest ${id}`, async (transaction) => {
      const before = required(await transaction.get(CONTEST, id));
      const after = await change(before, transaction);
      if (after === before) return after;
      transaction.set(CONTEST, id, after);
      const kept = new Set(after?.entries.map((entry) => entry.id));
      for (const entry of before.entries.filter((each) => !kept.has(each.id)))
        await transaction.readAndSet(SOURCE, entry.id, null).catch(skipUnreadable);
      if (!after) await transaction.readAndSet(CODE, before.code, null);
      return after;
    });
  }

  /** The contests that a player hosts or has entered, the newest first under each id. */
  async *of(playerIds: readonly string[]): AsyncGenerator<Contest> {
    const { records } = this.context;
    const seen = new Set<string>();
    for (const playerId of playerIds) {
      for await (const id of records.ids(contestsOf(playerId), { descending: true })) {
        const contest = !seen.has(id) && (await this.read(id).catch(skipUnreadable));
        seen.add(id);
        if (contest) yield contest;
      }
    }
  }

  async *export(playerIds: readonly string[]): AsyncGenerator<ExportedContest> {
    for await (const contest of this.of(playerIds)) {
      const view = contestViewFor(
        { ...contest, entries: ownEntries(contest, playerIds) },
        playerIds,
      );
      const sources = await this.context.records.getEach(
        SOURCE,
        view.entries.map(({ id }) => id),
      );
      const entries = view.entries.map((entry, at) => ({
        ...entry,
        source: sources[at]?.source ?? '',
      }));
      yield { ...view, entries };
    }
  }

  /** Removes a deleted player's entries, and the contests that they host, which nobody could mark. */
  async forget(playerIds: readonly string[]): Promise<void> {
    for await (const { id } of this.of(playerIds))
      await this.update(id, (contest) =>
        playerIds.includes(contest.host)
          ? null
          : withoutEntries(contest, ownEntries(contest, playerIds)),
      ).catch(skipUnreadable);
  }
}
