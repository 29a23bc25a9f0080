import { Bot } from 'lucide-preact';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { levelNumber } from '../../shared/bots/bot.ts';
import { suitedLevel } from '../../shared/players/ratings.ts';
import type { Profile } from '../../shared/protocol/players.ts';
import { t } from '../../shared/text/translate.ts';
import { player } from '../api/player.ts';
import { useNewRoom } from '../api/rooms.ts';
import { TextPage } from '../page/TextPage.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { useIsSlow } from '../ui/hooks.ts';
import { AccountCard } from './AccountCard.tsx';
import { RefuseChallenges } from './ChallengeChoices.tsx';
import { DevicesCard } from './DevicesCard.tsx';
import { History } from './History.tsx';
import { NotificationSwitch } from './Notifications.tsx';
import { RatingCard } from './RatingCard.tsx';

export function OwnPage(): JSX.Element {
  const me = player.value;
  const slow = useIsSlow(me === undefined);
  if (me === undefined) {
    return (
      <TextPage title={t('Loading…')} narrow>
        {slow && (
          <p class="hint">
            {t('This page needs the server, which has not answered. It keeps trying.')}
          </p>
        )}
      </TextPage>
    );
  }
  if (me === null) {
    return (
      <TextPage title={t('No player yet')} narrow>
        <p>{t('You become a player with your first match. There is no sign-up.')}</p>
        <Link href="/" class="button primary">
          {t('Start a match')}
        </Link>
        <Link href="/link" class="button">
          {t('I play on another device')}
        </Link>
      </TextPage>
    );
  }
  return (
    <TextPage title={me.name}>
      <div class="own-columns" key={me.id}>
        <RatingCard profile={me}>
          <NextLevel profile={me} />
        </RatingCard>
        <div class="stack own-settings">
          <section class="card" aria-label={t('Challenges and notifications')}>
            <h2>{t('Challenges and notifications')}</h2>
            <NotificationSwitch />
            <RefuseChallenges />
          </section>
          <DevicesCard />
          <AccountCard profile={me} />
        </div>
        <History profile={me} isOwn />
      </div>
    </TextPage>
  );
}

function NextLevel({ profile }: { readonly profile: Profile }): JSX.Element {
  const level = suitedLevel(profile.rating, profile.levelBeaten);
  const openRoom = useNewRoom();
  const { attempt, busy, error } = useAttempt();
  const play = (): void => attempt(() => openRoom({ rated: true, bots: { orange: level } }));
  return (
    <>
      <button class="button primary" aria-busy={busy} onClick={play}>
        <Bot /> {t('Level {level} suits you: play it rated', { level: levelNumber(level) })}
      </button>
      <ErrorLine error={error} />
    </>
  );
}
