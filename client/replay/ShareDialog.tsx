import { Film } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { makeRoomUrl } from '../../shared/protocol/address.ts';
import { percent } from '../../shared/text/quantities.ts';
import { t } from '../../shared/text/translate.ts';
import { useReachableRoot } from '../api/reachable-root.ts';
import { SIDE_NAMES } from '../board/sentences.ts';
import { download } from '../browser/download.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { CheckField, ChoiceField } from '../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { makeGif } from './gif.ts';
import type { ReplayPlayback } from './playback.ts';

interface Props {
  readonly playback: ReplayPlayback;
  readonly room?: string;
  readonly onClose: () => void;
}

export function ShareDialog({ playback, room, onClose }: Props): JSX.Element {
  const root = useReachableRoot();
  const { query } = playback;
  const { generation } = playback.position;
  return (
    <Dialog title={t('Share this match')} onClose={onClose}>
      <div class="stack">
        {room && root && (
          <>
            <p class="hint">
              {query
                ? t('This link opens at generation {generation}.', { generation })
                : t(
                    'This link opens at the result. For another moment, go to it in the replay first.',
                  )}
            </p>
            <CopyField
              label={t('Link to the replay')}
              text={makeRoomUrl({ root, id: room }) + query}
            />
          </>
        )}
        <GifMaker playback={playback} />
      </div>
    </Dialog>
  );
}

function GifMaker({ playback }: { readonly playback: ReplayPlayback }): JSX.Element {
  const { replay, positions } = playback;
  const { rounds } = replay;
  const [hasNames, setHasNames] = useState(true);
  const [part, setPart] = useState('match');
  const [progress, setProgress] = useState(0);
  const { attempt, busy, error } = useAttempt();
  const lifetime = useMemo(() => new AbortController(), []);
  useEffect(() => () => lifetime.abort(), []);
  const make = async (): Promise<void> => {
    setProgress(0);
    const round = rounds.findIndex((_, at) => part === `round-${at + 1}`) + 1 || null;
    const players = hasNames ? replay.players : SIDE_NAMES;
    const match = { replay: { ...replay, players }, positions };
    download(`p2life-${part}.gif`, await makeGif(match, round, setProgress, lifetime.signal));
  };
  return (
    <>
      {rounds.length > 1 && (
        <ChoiceField
          label={t('A GIF of')}
          value={part}
          options={[
            ['match', t('The whole match')],
            ...rounds.map(
              (_, at) => [`round-${at + 1}`, t('Round {round}', { round: at + 1 })] as const,
            ),
          ]}
          onChange={setPart}
        />
      )}
      <CheckField label={t('Show names in the GIF')} checked={hasNames} onChange={setHasNames} />
      <button class="button" aria-busy={busy} onClick={() => attempt(make)}>
        <Film />{' '}
        {busy ? t('Drawing… {percent}', { percent: percent(progress) }) : t('Download the GIF')}
      </button>
      <ErrorLine error={error} />
    </>
  );
}
