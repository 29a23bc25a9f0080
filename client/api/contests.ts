import * as z from 'zod/mini';
import {
  type ContestEntry,
  type ContestView,
  type HandIn,
  checkBotSize,
} from '../../shared/protocol/contests.ts';
import { storedValue } from '../browser/storage.ts';
import { refreshPlayer, requestAsPlayer } from './player.ts';

const remembered = storedValue('hand-in', z.object({ code: z.string(), name: z.string() }));

/** The contest's code and the name with which to fill in the next hand-in. */
export function lastHandIn(): { code: string; name: string } {
  return remembered.read() ?? { code: '', name: '' };
}

export function rememberContest({ code }: ContestView, name = lastHandIn().name): void {
  remembered.write({ code, name });
}

/** Gives the contest's name, and the new entry. */
export async function handIn(
  id: string,
  { name, language, source }: HandIn,
): Promise<{ contest: string; entry: ContestEntry }> {
  checkBotSize(source);
  const body = { name, language, source };
  const view = await requestAsPlayer<ContestView>(`contests/${id}/entries`, { body });
  rememberContest(view, name);
  void refreshPlayer();
  // A host sees every entry, and the newest is the last.
  return { contest: view.name, entry: view.entries[view.entries.length - 1] };
}

export async function fetchSource(id: string, entry: string): Promise<string> {
  return (await requestAsPlayer<{ source: string }>(`contests/${id}/entries/${entry}`)).source;
}
