import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Redirect } from 'wouter-preact';
import type { Profile } from '../../shared/protocol/players.ts';
import { t } from '../../shared/text/translate.ts';
import { player, requestAsPlayer } from '../api/player.ts';
import { useReportableNames } from '../page/reportable-names.ts';
import { TextPage } from '../page/TextPage.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { ChallengeButton } from './ChallengeButton.tsx';
import { RefuseChallenges } from './ChallengeChoices.tsx';
import { History } from './History.tsx';
import { RatingCard } from './RatingCard.tsx';

/** A player's public profile. */
export function ProfilePage({ id }: { readonly id: string }): JSX.Element {
  const [profile, setProfile] = useState<Profile | null>(null);
  const { attempt, error } = useAttempt();
  const load = (): void =>
    attempt(async () =>
      setProfile(await requestAsPlayer<Profile>(`players/${encodeURIComponent(id)}`)),
    );
  useEffect(load, []);
  useReportableNames(profile ? [{ player: profile.id, name: profile.name }] : []);
  if (profile && profile.id === player.value?.id) return <Redirect href="/me" replace />;
  if (!profile) {
    return (
      <TextPage title={error ? t('This player cannot be shown') : t('Loading…')} narrow>
        <ErrorLine error={error} />
        {error && (
          <button class="button" onClick={load}>
            {t('Try again')}
          </button>
        )}
      </TextPage>
    );
  }
  return (
    <TextPage title={profile.name} narrow>
      <RatingCard profile={profile}>
        <ChallengeButton opponent={profile} look="primary" />
        {player.value && <RefuseChallenges only={profile} />}
      </RatingCard>
      <History profile={profile} isOwn={false} />
    </TextPage>
  );
}
