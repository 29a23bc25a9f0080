import { useEffect, useState } from 'preact/hooks';
import type { HistoryPage, Profile } from '../../shared/protocol/players.ts';
import { requestAsPlayer } from '../api/player.ts';
import { toError } from '../ui/text.ts';

export interface Pages<Page> {
  readonly pages: readonly Page[];
  readonly busy: boolean;
  readonly error: Error | null;
  /** Loads the next page, or retries after a failure. Null after the last page. */
  readonly more: (() => void) | null;
}

/** Fetches a paginated list. It reloads from the first page when `version` changes. */
export function usePages<Page extends { next: string | null }>(
  path: string | null,
  version?: unknown,
): Pages<Page> {
  const [state, setState] = useState<Omit<Pages<Page>, 'more'>>({
    pages: [],
    busy: true,
    error: null,
  });
  const [asked, setAsked] = useState({ path, version, earlier: state.pages });
  const earlier = asked.path === path && asked.version === version ? asked.earlier : [];
  useEffect(() => {
    if (path === null) return setState({ pages: [], busy: false, error: null });
    let wanted = true;
    const after = earlier.at(-1)?.next;
    setState(({ pages }) => ({ pages, busy: true, error: null }));
    requestAsPlayer<Page>(after ? `${path}?after=${encodeURIComponent(after)}` : path).then(
      (page) => wanted && setState({ pages: [...earlier, page], busy: false, error: null }),
      (error: unknown) =>
        wanted && setState({ pages: earlier, busy: false, error: toError(error) }),
    );
    return () => (wanted = false);
  }, [path, version, asked]);
  const { pages, busy, error } = state;
  const more = (): void => void (busy || setAsked({ path, version, earlier: pages }));
  return { ...state, more: error !== null || pages.at(-1)?.next ? more : null };
}

/** A player's finished matches. It reloads when their count of results changes. */
export function useHistory(profile: Profile | null | undefined): Pages<HistoryPage> {
  return usePages(
    profile ? `players/${profile.id}/matches` : null,
    JSON.stringify(profile?.record),
  );
}
