import { KeyRound, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Devices } from '../../shared/protocol/players.ts';
import { t } from '../../shared/text/translate.ts';
import { requestAsPlayer, signOut } from '../api/player.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { useInterval } from '../ui/hooks.ts';
import { toError } from '../ui/text.ts';
import { CodeDialog, RecoveryKeyDialog } from './CodeDialogs.tsx';
import { dateText } from './MatchLink.tsx';
import { type PlayersMessage, playersText } from './sentences.ts';

type Device = Devices['devices'][number];

/** How often the list of devices is polled: while a code is being shown, and otherwise. */
const POLL_MS = { adding: 2000, idle: 30_000 };

/** The server describes a device in English, such as "Firefox on Android". */
function deviceName({ label }: Device): string {
  if (label === 'An unknown device') return t('An unknown device');
  if (label === 'A program or an unknown browser') return t('A program or an unknown browser');
  const [, browser, system] = /^(.+) on (.+)$/.exec(label) ?? [];
  return system ? t('{browser} on {system}', { browser, system }) : label;
}

function removalWarning(devices: number, keyAt: number | null): PlayersMessage {
  if (devices > 1) return { key: 'removing-one-device' };
  return keyAt === null
    ? { key: 'removing-needs-key' }
    : { key: 'removing-last-device', date: dateText(keyAt) };
}

export function DevicesCard(): JSX.Element {
  const [list, setList] = useState<Devices | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);
  const [adding, setAdding] = useState<{ code: string; known: readonly Device[] } | null>(null);
  const [key, setKey] = useState<string | null>(null);
  const [replacingKey, setReplacingKey] = useState(false);
  const [removing, setRemoving] = useState<Device | null>(null);
  const { attempt, busy, error } = useAttempt();
  const ticks = useInterval(adding ? POLL_MS.adding : POLL_MS.idle);
  useEffect(() => {
    requestAsPlayer<Devices>('me/devices').then(
      (latest) => (setList(latest), setFailure(null)),
      (problem: unknown) => setFailure(toError(problem)),
    );
  }, [ticks, key]);
  const devices = list?.devices ?? [];
  const keyAt = list?.recoveryKeyAt ?? null;
  const added = devices.find(({ id }) => adding?.known.every((known) => known.id !== id));

  const newCode = async (path: string, body = {}): Promise<string> =>
    (await requestAsPlayer<{ code: string }>(path, { body })).code;
  const add = (): void =>
    attempt(async () => setAdding({ code: await newCode('me/link'), known: devices }));
  const makeKey = (): void =>
    attempt(async () => setKey(await newCode('me/recovery-key', { keepOld: true })));
  const remove = ({ id, current }: Device): void =>
    attempt(async () => {
      if (current) return signOut(`me/devices/${id}`);
      setList(await requestAsPlayer<Devices>(`me/devices/${id}`, { method: 'DELETE' }));
    });

  return (
    <section class="card" aria-label={t('Devices')} aria-busy={busy}>
      <h2>{t('Devices')}</h2>
      <ul class="stack devices">
        {devices.map((device) => (
          <li key={device.id} class="row">
            <span class="grow">
              {deviceName(device)}
              <span class="hint">
                {device.current
                  ? t('This one, added {date}', { date: dateText(device.addedAt) })
                  : t('Added {date}', { date: dateText(device.addedAt) })}
              </span>
            </span>
            <button
              class="button quiet"
              aria-label={
                device.current
                  ? t('Remove this device')
                  : t('Remove {device}', { device: deviceName(device) })
              }
              onClick={() => setRemoving(device)}
            >
              {t('Remove')}
            </button>
          </li>
        ))}
      </ul>
      <button class="button" disabled={!list} onClick={add}>
        <Plus /> {t('Add a device')}
      </button>
      <button
        class="button"
        disabled={!list}
        onClick={() => (keyAt === null ? makeKey() : setReplacingKey(true))}
      >
        <KeyRound /> {keyAt === null ? t('Make a recovery key') : t('Make a new recovery key')}
      </button>
      {list && (
        <p class="hint">
          {keyAt === null
            ? t('Without a recovery key, losing every device loses your player.')
            : t('Your recovery key was made on {date}.', { date: dateText(keyAt) })}
        </p>
      )}
      <ErrorLine error={error ?? failure} />
      {adding && (
        <CodeDialog
          code={adding.code}
          added={added && deviceName(added)}
          onClose={() => setAdding(null)}
        />
      )}
      {key && <RecoveryKeyDialog code={key} onClose={() => setKey(null)} />}
      {replacingKey && (
        <Confirm
          title={t('Make a new recovery key?')}
          action={t('Make a new key')}
          onConfirm={makeKey}
          onClose={() => setReplacingKey(false)}
        >
          {t('The old one stops working once the new one has been shown.')}
        </Confirm>
      )}
      {removing && (
        <Confirm
          title={
            removing.current
              ? t('Remove this device?')
              : t('Remove {device}?', { device: deviceName(removing) })
          }
          action={t('Remove')}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        >
          {playersText(removalWarning(devices.length, keyAt))}
        </Confirm>
      )}
    </section>
  );
}
