import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LONGEST_NAME } from '../../shared/protocol/commands.ts';
import { t } from '../../shared/text/translate.ts';
import { ErrorLine } from '../ui/Form.tsx';

export interface NicknameProps {
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly onEnter: () => void;
  readonly onBlur?: () => void;
}

export function NicknameField({ value, onInput, onEnter, onBlur }: NicknameProps): JSX.Element {
  return (
    <input
      class="grow nickname"
      aria-label={t('Nickname')}
      title={t('Your nickname')}
      placeholder={t('Nickname')}
      maxLength={LONGEST_NAME}
      value={value}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
      onBlur={onBlur}
      onKeyDown={({ key, isComposing }) => {
        if (key === 'Enter' && !isComposing) onEnter();
      }}
    />
  );
}

/** Why a name was not used. The field may be at the window's edge, so this scrolls into view. */
export function NameError({ error }: { readonly error: Error | null }): JSX.Element | null {
  const line = useRef<HTMLDivElement>(null);
  useEffect(() => void line.current?.scrollIntoView({ block: 'nearest' }), [error]);
  return (
    error && (
      <div ref={line}>
        <ErrorLine error={error} />
      </div>
    )
  );
}
