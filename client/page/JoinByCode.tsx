import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import {
  arenaAddressIn,
  contestAddressIn,
  parseRoomUrl,
  type RoomAddress,
} from '../../shared/protocol/address.ts';
import { CODE_LENGTH, codeIn, isOfCodeLetters, KEY_LENGTHS } from '../../shared/protocol/code.ts';
import { t } from '../../shared/text/translate.ts';
import { findCode } from '../api/rooms.ts';
import { ROOT } from '../browser/root.ts';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { MessageError } from '../ui/text.ts';
import { pageText } from './sentences.ts';

/** Finds a link in pasted text. One that was copied from an address bar may lack its scheme. */
function linkIn(text: string): string | undefined {
  const bare = /\/[rac]\//.test(text) ? `${location.protocol}//${text.trim()}` : undefined;
  return /https?:\/\/\S+/i.exec(text)?.[0] ?? bare;
}

/** How the path of each kind of page begins. */
const LETTERS = { room: 'r', arena: 'a', contest: 'c' };

function pageIn(link: string): RoomAddress & { letter: string } {
  const [arena, contest] = [arenaAddressIn(link), contestAddressIn(link)];
  if (arena) return { ...arena, letter: LETTERS.arena };
  if (contest) return { ...contest, letter: LETTERS.contest };
  return { ...parseRoomUrl(link), letter: LETTERS.room };
}

export function JoinByCode(): JSX.Element {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const { attempt, busy, error } = useAttempt();

  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(async () => {
      const link = linkIn(typed);
      if (link) {
        const { root, letter, id } = pageIn(link);
        return root === ROOT
          ? navigate(`/${letter}/${id}`)
          : location.assign(`${root}${letter}/${id}`);
      }
      const code = codeIn(typed);
      if (Object.values(KEY_LENGTHS).includes(code.length) && isOfCodeLetters(code))
        return navigate(`/link#${code}`);
      if (code.length !== CODE_LENGTH)
        throw new MessageError(pageText, { key: 'code-length', length: CODE_LENGTH });
      const { kind, id } = await findCode(code);
      navigate(`/${LETTERS[kind]}/${id}`);
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        <input
          class="grow"
          aria-label={t('Got a code?')}
          placeholder={t('Got a code?')}
          size={12}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="button" aria-busy={busy}>
          {t('Join')}
        </button>
      </div>
      <ErrorLine error={error} />
    </form>
  );
}
