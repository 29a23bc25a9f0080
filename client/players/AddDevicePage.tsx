import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { codeIn, parseCode, spokenCode } from '../../shared/protocol/code.ts';
import type { Devices, Profile } from '../../shared/protocol/players.ts';
import { SENTENCE_GAP } from '../../shared/text/message.ts';
import { t } from '../../shared/text/translate.ts';
import { player, refreshPlayer, requestAsPlayer, setPlayer } from '../api/player.ts';
import { TextPage } from '../page/TextPage.tsx';
import { TextField } from '../ui/Fields.tsx';
import { Form } from '../ui/Form.tsx';
import { useWindowEvent } from '../ui/hooks.ts';
import { MessageError, tRich } from '../ui/text.ts';
import { playersText } from './sentences.ts';

/**
 * Links this device to a player, by a code or a recovery key. A link only fills in the form, and
 * never submits it.
 */
export function AddDevicePage(): JSX.Element {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const takeCode = (): void => {
    if (!location.hash) return;
    setTyped(spokenCode(parseCode(location.hash)));
    history.replaceState(history.state, '', location.pathname);
  };
  useEffect(takeCode, []);
  useWindowEvent('hashchange', takeCode);

  const link = async (): Promise<void> => {
    if (!parseCode(typed)) throw new MessageError(playersText, { key: 'code-needed' });
    setPlayer(await requestAsPlayer<Profile>('link', { body: { code: codeIn(typed) } }));
    await refreshPlayer();
    navigate('/', { replace: true });
  };
  return (
    <TextPage title={t('Add this device')} narrow>
      <div class="card">
        <Form action={t('Add this device')} onSubmit={link}>
          <p>
            {tRich(
              'On a device that you play on, press your name on the home page, and then <b>Add a device</b>. If you have none left, use your recovery key.',
              { b: (text) => <b>{text}</b> },
            )}
          </p>
          <TextField
            label={t('Code or recovery key')}
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            value={typed}
            onInput={setTyped}
          />
          {player.value && <MergeWarning profile={player.value} />}
        </Form>
      </div>
    </TextPage>
  );
}

function MergeWarning({ profile }: { readonly profile: Profile }): JSX.Element {
  const [shared, setShared] = useState<boolean | null>(null);
  useEffect(() => {
    requestAsPlayer<Devices>('me/devices').then(
      ({ devices }) => setShared(devices.length > 1),
      () => undefined,
    );
  }, [profile.id]);
  const name = (
    <b>
      <bdi>{profile.name}</bdi>
    </b>
  );
  const outcome = shared
    ? t('That player and all its matches stay with its other devices.')
    : t(
        'Its matches and seats come along, and join the other player’s. Its name and recovery key go, and so does its rating if the other has one.',
      );
  return (
    <p>
      {tRich('This device plays as {name}.', { name })}
      {SENTENCE_GAP}
      {shared !== null && outcome + SENTENCE_GAP}
      <b>{t('Use only a code that you made yourself.')}</b>
    </p>
  );
}
