// Whose challenges the player refuses.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ChallengeChoices } from '../../shared/protocol/challenges.ts';
import { t } from '../../shared/text/translate.ts';
import { requestAsPlayer } from '../api/player.ts';
import { CheckField } from '../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { playersText } from './sentences.ts';

interface Props {
  /** On a profile, its player. Without it, this shows all of the viewer's choices. */
  readonly only?: { readonly id: string; readonly name: string };
}

export function RefuseChallenges({ only }: Props): JSX.Element {
  const [choices, setChoices] = useState<ChallengeChoices | null>(null);
  const { attempt, error } = useAttempt();
  const ask = (body?: { player?: string; refuse: boolean }): void =>
    attempt(async () =>
      setChoices(await requestAsPlayer<ChallengeChoices>('me/challenges', { body })),
    );
  useEffect(() => ask(), []);
  const { refusesAll = false, refused = [] } = choices ?? {};
  return (
    <div>
      {!only && (
        <CheckField
          label={t('Refuse all challenges, and never show me as here')}
          checked={refusesAll}
          disabled={!choices}
          onChange={(refuse) => ask({ refuse })}
        />
      )}
      {(only ? [only] : refused).map(({ id, name }) => (
        <CheckField
          key={id}
          label={playersText({ key: 'refuse-from', name })}
          checked={refused.some((each) => each.id === id)}
          disabled={!choices}
          onChange={(refuse) => ask({ player: id, refuse })}
        />
      ))}
      <ErrorLine error={error} />
    </div>
  );
}
