import type { JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';
import {
  notificationChoice,
  notificationObstacle,
  turnNotificationsOff,
  turnNotificationsOn,
} from '../api/notifications.ts';
import { Banner } from '../ui/Banner.tsx';
import { CheckField } from '../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { errorText, MessageError } from '../ui/text.ts';
import { playersText } from './sentences.ts';

async function turnOn(): Promise<void> {
  const isOn = await turnNotificationsOn().catch((error: unknown) => {
    throw error instanceof DOMException
      ? new MessageError(playersText, { key: 'push-failed' })
      : error;
  });
  if (!isOn) throw new MessageError(playersText, { key: 'push-blocked' });
}

/** Says what is missing, in a browser that cannot show notifications. */
export function NotificationObstacle(): JSX.Element | null {
  const obstacle = notificationObstacle();
  return obstacle && <p class="hint">{playersText({ key: `push-${obstacle}` })}</p>;
}

export function NotificationSwitch(): JSX.Element {
  const { attempt, error } = useAttempt();
  if (notificationObstacle()) return <NotificationObstacle />;
  return (
    <>
      <CheckField
        label={t('Notify this device of challenges, your move by days, and results')}
        checked={notificationChoice.value === 'on'}
        onChange={(on) => attempt(on ? turnOn : turnNotificationsOff)}
      />
      <ErrorLine error={error} />
    </>
  );
}

/** For the header of a room where notifications would help. Once it is answered it never comes again. */
export function NotificationOffer(): JSX.Element | null {
  const { attempt, busy, error } = useAttempt();
  if (notificationChoice.value !== 'unasked' || (notificationObstacle() && !error)) return null;
  const accept = !notificationObstacle() && (
    <button class="button" aria-busy={busy} onClick={() => attempt(turnOn)}>
      {t('Notify me')}
    </button>
  );
  return (
    <div class="match-reminder">
      <Banner calm actions={accept} onDismiss={() => void turnNotificationsOff()}>
        {error ? errorText(error) : t('Be told of your moves and challenges?')}
      </Banner>
    </div>
  );
}
