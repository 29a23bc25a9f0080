import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import { nickname, ownName } from '../api/identity.ts';
import { player } from '../api/player.ts';

interface Props {
  /** Fires when a changed name is entered, or the field is left. */
  readonly onDone?: () => void;
  readonly onEnter?: () => void;
}

/** The player's name, or one that is suggested. It is remembered as it is typed. */
export function NicknameField({ onDone, onEnter }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = ownName();
  }, [player.value?.name]);
  return (
    <input
      ref={field}
      class="grow nickname"
      aria-label="Nickname"
      title="Your nickname"
      placeholder="Nickname"
      maxLength={LONGEST_NAME}
      defaultValue={ownName()}
      onInput={({ currentTarget }) => nickname.write(currentTarget.value)}
      onChange={onDone}
      onKeyDown={({ key, isComposing }) => {
        if (key === 'Enter' && !isComposing) onEnter?.();
      }}
    />
  );
}
