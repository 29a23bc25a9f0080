// A contest's record, and who may see and change what in it.
import * as z from 'zod/mini';
import { normalisedName, unusedName } from '../../../shared/match/names.ts';
import {
  type ContestView,
  type HandIn,
  checkBotSize,
  MOST_ENTRIES,
} from '../../../shared/protocol/contests.ts';
import { Refusal } from '../../../shared/text/refusal.ts';
import { cleanName, nameRefusal } from '../../players/rules/identity.ts';
import { idsOf, type PlayerRecord } from '../../players/rules/record.ts';
import type { NameFilter } from '../../players/rules/rude-names.ts';

const entrySchema = z.object({
  /** It is also the id of the record that holds the source. */
  id: z.string(),
  player: z.string(),
  name: z.string(),
  language: z.enum(['python', 'javascript']),
  handedInAt: z.number(),
});

/** Format 1. A new field takes a default here; any other change needs a new format. */
export const contestSchema = z.object({
  id: z.string(),
  code: z.string(),
  name: z.string(),
  /** A player's id. */
  host: z.string(),
  open: z.boolean(),
  expiresAt: z.number(),
  entries: z.array(entrySchema),
});

export type Contest = z.infer<typeof contestSchema>;
export type Entry = z.infer<typeof entrySchema>;

export function requireHost({ host }: Contest, playerIds: readonly string[]): void {
  if (!playerIds.includes(host)) throw new Refusal('not-host', { key: 'contest-host-only' });
}

export function ownEntries({ entries }: Contest, playerIds: readonly string[]): Entry[] {
  return entries.filter(({ player }) => playerIds.includes(player));
}

/** Only an entry's author and the host may know of it. */
export function entriesSeenBy(contest: Contest, playerIds: readonly string[]): Entry[] {
  return playerIds.includes(contest.host) ? contest.entries : ownEntries(contest, playerIds);
}

export function contestViewFor(contest: Contest, playerIds: readonly string[]): ContestView {
  const { id, code, name, open, expiresAt, host } = contest;
  const entries = entriesSeenBy(contest, playerIds).map(({ id, name, language, handedInAt }) => ({
    id,
    name,
    language,
    handedInAt,
  }));
  return { id, code, name, open, expiresAt, isHost: playerIds.includes(host), entries };
}

export function withoutEntries(contest: Contest, unwanted: readonly Entry[]): Contest {
  return { ...contest, entries: contest.entries.filter((entry) => !unwanted.includes(entry)) };
}

/** Gives a player's entry the name that the owner has fixed for them. */
export function withEntriesRenamed(contest: Contest, player: PlayerRecord): Contest {
  const own = ownEntries(contest, idsOf(player));
  const name = nameBeside(withoutEntries(contest, own), player.name);
  const entries = contest.entries.map((entry) =>
    own.includes(entry) ? { ...entry, name } : entry,
  );
  return { ...contest, entries };
}

/** A name that looks like another entry's gets a number. */
function nameBeside({ entries }: Contest, wanted: string): string {
  return unusedName(wanted, new Set(entries.map(({ name }) => normalisedName(name))));
}

/** The contest with a player's entry, in place of any that they handed in before. */
export function withEntry(
  contest: Contest,
  player: PlayerRecord,
  { name: typed, language, source }: HandIn,
  { id, handedInAt }: Pick<Entry, 'id' | 'handedInAt'>,
  isRude: NameFilter,
): Contest {
  if (!contest.open) throw new Refusal('not-now', { key: 'contest-closed' });
  checkBotSize(source);
  if (source.trim() === '') throw new Refusal('invalid', { key: 'bot-empty' });
  const wanted = player.isNameFixed ? player.name : cleanName(typed);
  const refusal = nameRefusal(player, wanted, { isRude, isProgram: true });
  if (refusal) throw refusal;
  const others = withoutEntries(contest, ownEntries(contest, idsOf(player)));
  if (others.entries.length >= MOST_ENTRIES)
    throw new Refusal('room-full', { key: 'contest-full', max: MOST_ENTRIES });
  const entry = { id, player: player.id, name: nameBeside(others, wanted), language, handedInAt };
  return { ...others, entries: [...others.entries, entry] };
}
