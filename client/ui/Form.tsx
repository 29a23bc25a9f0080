import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../shared/text/translate.ts';
import { errorText, toError } from './text.ts';

interface Props {
  /** If it throws, the error is shown and the form keeps its values. */
  readonly onSubmit: () => void | Promise<void>;
  readonly action: string;
  readonly onCancel?: () => void;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, action, onCancel, children }: Props): JSX.Element {
  const { attempt, busy, error, clearError } = useAttempt();
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(onSubmit);
  };
  return (
    <form class="stack" noValidate onSubmit={submit} onInput={clearError}>
      {children}
      <ErrorLine error={error} />
      <div class="dialog-actions">
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            {t('Cancel')}
          </button>
        )}
        <button class="button primary" aria-busy={busy}>
          {action}
        </button>
      </div>
    </form>
  );
}

export function ErrorLine({ error }: { readonly error: Error | null }): JSX.Element | null {
  return error === null ? null : (
    <p class="error" role="alert">
      {errorText(error)}
    </p>
  );
}

interface AttemptState {
  readonly attempt: (work: () => void | Promise<void>) => void;
  readonly busy: boolean;
  readonly error: Error | null;
  readonly clearError: () => void;
}

/** Runs an async action, ignores new ones while it is busy, and keeps its error. */
export function useAttempt(): AttemptState {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const run = async (work: () => void | Promise<void>): Promise<void> => {
    setBusy(true);
    setError(null);
    try {
      await work();
    } catch (failure) {
      setError(toError(failure));
    }
    setBusy(false);
  };
  return {
    busy,
    error,
    clearError: () => setError(null),
    attempt: (work) => void (busy || run(work)),
  };
}
