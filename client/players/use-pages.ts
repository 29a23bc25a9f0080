import { useEffect, useRef, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import type { HistoryPage, Profile } from '../../shared/protocol/players.ts';
import { endedSeats, requestAsPlayer } from '../api/player.ts';
import { restoreScroll } from '../browser/scroll.ts';
import { HISTORY_STATE, storedIn } from '../browser/storage.ts';
import { toError } from '../ui/text.ts';

export interface Pages<Page> {
  readonly pages: readonly Page[];
  readonly busy: boolean;
  readonly error: Error | null;
  /** Loads the next page, or retries after a failure. Null after the last page. */
  readonly more: (() => void) | null;
}

/** How many pages of its list this entry of the tab's history showed, so that Back shows as many. */
const shownPages = storedIn(HISTORY_STATE, 'pages', z.int());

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
  const pagesToRestore = useRef(shownPages.read() ?? 1);
  useEffect(() => {
    if (pages.length === 0) return;
    if (pages.length < pagesToRestore.current && pages.at(-1)?.next) return more();
    if (pagesToRestore.current > 0) restoreScroll();
    else shownPages.write(pages.length);
    pagesToRestore.current = 0;
  }, [pages.length]);
  return { ...state, more: error !== null || pages.at(-1)?.next ? more : null };
}

/** A player's finished matches. It reloads when there is a new result, or one has been seen. */
export function useHistory(profile: Profile | null | undefined): Pages<HistoryPage> {
  return usePages(
    profile ? `players/${profile.id}/matches` : null,
    JSON.stringify([profile?.record, endedSeats.value.length]),
  );
}
