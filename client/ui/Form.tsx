import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../shared/text/refusal.ts';

interface Props {
  /** What it throws is shown, and the form stays as it was filled in. */
  readonly onSubmit: () => void | Promise<void>;
  readonly action: string;
  readonly onCancel?: () => void;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, action, onCancel, children }: Props): JSX.Element {
  const { attempt, busy, error, forget } = useAttempt();
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(onSubmit);
  };
  return (
    <form class="stack" noValidate onSubmit={submit} onInput={forget}>
      {children}
      <ErrorLine error={error} />
      <div class="dialog-actions">
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <button class="button primary" aria-busy={busy}>
          {action}
        </button>
      </div>
    </form>
  );
}

export function ErrorLine({ error }: { readonly error: string | null }): JSX.Element | null {
  return error === null ? null : (
    <p class="error" role="alert">
      {error}
    </p>
  );
}

interface Attempt {
  readonly attempt: (work: () => void | Promise<void>) => void;
  readonly busy: boolean;
  readonly error: string | null;
  readonly forget: () => void;
}

/** Runs one piece of work at a time, and keeps the message of its failure. */
export function useAttempt(): Attempt {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const run = async (work: () => void | Promise<void>): Promise<void> => {
    setBusy(true);
    setError(null);
    try {
      await work();
    } catch (failure) {
      setError(messageOf(failure));
    }
    setBusy(false);
  };
  return { busy, error, forget: () => setError(null), attempt: (work) => void (busy || run(work)) };
}
