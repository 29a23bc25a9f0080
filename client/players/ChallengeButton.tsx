import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t, tIn } from '../../shared/text/translate.ts';
import { useNewRoom } from '../api/rooms.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { CheckField } from '../ui/Fields.tsx';
import { Form } from '../ui/Form.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { playersText } from './sentences.ts';

/** Each pace is its days a round, and 0 is a live match. */
const PACES = [0, 1, 3, 7].map((days) => [String(days), paceName(days)] as const);

function paceName(days: number): string {
  return days === 0
    ? tIn('the pace of a match', 'Live')
    : t('{days, plural, one {# day} other {# days}}', { days });
}

interface Props {
  readonly opponent: { readonly id: string; readonly name: string };
  /** An icon suits a list, and the primary look a page that is about this one player. */
  readonly look?: 'icon' | 'primary';
}

export function ChallengeButton({ opponent, look }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const label = playersText({ key: 'challenge', name: opponent.name });
  return (
    <>
      {look === 'icon' ? (
        <IconButton icon={Swords} label={label} quiet onClick={() => setOpen(true)} />
      ) : (
        <button
          class={look ? 'button primary' : 'button'}
          aria-label={label}
          onClick={() => setOpen(true)}
        >
          <Swords /> {tIn('to challenge a player', 'Challenge')}
        </button>
      )}
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <ChallengeForm opponent={opponent.id} />
        </Dialog>
      )}
    </>
  );
}

function ChallengeForm({ opponent }: { readonly opponent: string }): JSX.Element {
  const openRoom = useNewRoom();
  const [pace, setPace] = useState('0');
  const [rated, setRated] = useState(false);
  const days = Number(pace) || null;
  return (
    <Form
      action={t('Send the challenge')}
      onSubmit={() => openRoom({ mode: 'campaign', opponent, rated, days })}
    >
      <Segmented label={t('Pace')} options={PACES} value={pace} onChange={setPace} />
      <p class="hint">{playersText(days ? { key: 'pace-by-days', days } : { key: 'pace-live' })}</p>
      <CheckField label={t('Rated')} checked={rated} onChange={setRated} />
    </Form>
  );
}
