import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import {
  arenaAddressIn,
  makeArenaUrl,
  makeRoomUrl,
  parseRoomUrl,
} from '../../shared/protocol/address.ts';
import { CODE_LENGTH, KEY_LENGTHS, parseCode } from '../../shared/protocol/code.ts';
import { pathForCode } from '../api/rooms.ts';
import { ROOT } from '../browser/root.ts';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { MessageError } from '../ui/text.ts';
import { pageText } from './sentences.ts';

/** Finds a link in pasted text. One that was copied from an address bar may lack its scheme. */
function linkIn(text: string): string | undefined {
  const bare = /\/[ra]\//.test(text) ? `${location.protocol}//${text.trim()}` : undefined;
  return /https?:\/\/\S+/i.exec(text)?.[0] ?? bare;
}

export function JoinByCode(): JSX.Element {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const { attempt, busy, error } = useAttempt();

  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(async () => {
      const link = linkIn(typed);
      const arena = link && arenaAddressIn(link);
      if (arena)
        return arena.root === ROOT
          ? navigate(`/a/${arena.id}`)
          : location.assign(makeArenaUrl(arena));
      if (link) {
        const room = parseRoomUrl(link);
        return room.root === ROOT ? navigate(`/r/${room.id}`) : location.assign(makeRoomUrl(room));
      }
      const code = parseCode(typed);
      if (Object.values(KEY_LENGTHS).includes(code.length)) return navigate(`/link#${code}`);
      if (code.length !== CODE_LENGTH)
        throw new MessageError(pageText, { key: 'code-length', length: CODE_LENGTH });
      navigate(await pathForCode(code));
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        <input
          class="grow"
          aria-label="Room or arena code"
          placeholder="Room or arena code"
          size={12}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="button" aria-busy={busy}>
          Join
        </button>
      </div>
      <ErrorLine error={error} />
    </form>
  );
}
