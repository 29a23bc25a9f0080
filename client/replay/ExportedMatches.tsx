// A player's downloaded data holds the replay of each of their matches.
import type { JSX } from 'preact';
import * as z from 'zod/mini';
import { shownName } from '../../shared/players/shown-names.ts';
import { parseJson } from '../../shared/text/check.ts';
import { LOCALE } from '../../shared/text/language.ts';
import { t } from '../../shared/text/translate.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { tRich } from '../ui/text.ts';

/** That is some tens of thousands of matches. */
export const LARGEST_EXPORT = 100 * 2 ** 20;

const matchSchema = z.object({
  endedAt: z.number(),
  players: z.object({ blue: z.string(), orange: z.string() }),
  replay: z.unknown(),
});

export type ExportedMatch = z.infer<typeof matchSchema>;

export function startsLikeExport(text: string): boolean {
  return /^\s*{\s*"player"/.test(text);
}

/** Null for any other text. */
export function matchesInExport(text: string): ExportedMatch[] | null {
  if (!startsLikeExport(text)) return null;
  return (
    z.safeParse(z.object({ matches: z.array(matchSchema) }), parseJson(text)).data?.matches ?? null
  );
}

interface Props {
  readonly matches: readonly ExportedMatch[];
  readonly onChoose: (replay: string) => void;
  readonly onClose: () => void;
}

export function ExportedMatches({ matches, onChoose, onClose }: Props): JSX.Element {
  return (
    <Dialog title={t('Choose a match')} onClose={onClose}>
      <div class="menu">
        {matches.length === 0 && <p>{t('This player’s data has no finished match in it.')}</p>}
        {matches.map(({ endedAt, players, replay }, at) => (
          <button
            key={at}
            class="button quiet"
            onClick={() => onChoose(JSON.stringify(replay ?? null))}
          >
            <span>
              {tRich('{blue} against {orange}, {date}', {
                blue: <bdi>{shownName(players.blue)}</bdi>,
                orange: <bdi>{shownName(players.orange)}</bdi>,
                date: <span class="hint">{new Date(endedAt).toLocaleDateString(LOCALE)}</span>,
              })}
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
