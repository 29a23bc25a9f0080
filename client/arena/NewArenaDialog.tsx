import { Settings2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { parseSettings } from '../../shared/match/settings.ts';
import {
  ARENA_SECONDS,
  LESSON_MATCH,
  LESSON_SECONDS,
  LONGEST_ARENA_NAME,
} from '../../shared/protocol/arenas.ts';
import { check, wholeNumber } from '../../shared/text/check.ts';
import { t } from '../../shared/text/translate.ts';
import { refreshPlayer, requestAsPlayer } from '../api/player.ts';
import { BriefTerms } from '../match/MatchFacts.tsx';
import { SettingsDialog } from '../match/SettingsDialog.tsx';
import { testRunsFor } from '../match/terms.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { NumberField, TextField } from '../ui/Fields.tsx';
import { Form } from '../ui/Form.tsx';

const MINUTES = [1, ARENA_SECONDS[1] / 60] as const;

export function NewArenaDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [, navigate] = useLocation();
  // Until a name is typed none is sent, so that each reader sees the default in their own language.
  const [name, setName] = useState<string>();
  const [minutes, setMinutes] = useState(String(LESSON_SECONDS / 60));
  const [terms, setTerms] = useState(() => ({
    settings: parseSettings(LESSON_MATCH),
    testRuns: testRunsFor(false),
  }));
  const [choosing, setChoosing] = useState(false);

  const open = async (): Promise<void> => {
    const length = check(wholeNumber(...MINUTES), Number(minutes), t('Minutes'));
    const { id } = await requestAsPlayer<{ id: string }>('arenas', {
      body: { name, seconds: length * 60, ...terms },
    });
    void refreshPlayer();
    navigate(`/a/${id}`);
  };
  return (
    <>
      <Dialog title={t('Host an arena')} onClose={onClose}>
        <Form action={t('Open the arena')} onSubmit={open} onCancel={onClose}>
          <p>
            {t(
              'For a class, a club or a party. Everyone joins by one code, and is paired again and again until time is up.',
            )}
          </p>
          <div class="pairs">
            <TextField
              label={t('Name')}
              maxLength={LONGEST_ARENA_NAME}
              value={name ?? t('Arena')}
              onInput={setName}
            />
            <NumberField
              label={t('Minutes')}
              range={MINUTES}
              value={minutes}
              onInput={setMinutes}
            />
          </div>
          <BriefTerms terms={terms} isArena />
          <button type="button" class="button" onClick={() => setChoosing(true)}>
            <Settings2 /> {t('Match settings')}
          </button>
        </Form>
      </Dialog>
      {choosing && (
        <SettingsDialog
          purpose="arena"
          initial={{ settings: terms.settings, practice: terms.testRuns === null }}
          onChoose={({ settings, practice }) => {
            setTerms({ settings, testRuns: testRunsFor(practice) });
            setChoosing(false);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
