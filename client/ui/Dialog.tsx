import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../shared/text/translate.ts';
import { IconButton } from './IconButton.tsx';

interface Props {
  readonly title: string;
  /** Without it the dialog cannot be closed. */
  readonly onClose?: () => void;
  readonly wide?: boolean;
  /** Set for a menu, which opens in the corner and closes on a press beside it. */
  readonly corner?: boolean;
  readonly children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered, and then gives the focus back. */
export function Dialog({ title, onClose, wide, corner, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Select the first field's text, so that typing replaces it. WebKit undoes a selection that is
    // made on focus.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    return () => element?.close();
  }, []);

  const cancel = (event: Event): void => {
    event.preventDefault();
    onClose?.();
  };
  // A browser may close the dialog without a `cancel` event, on a second Escape.
  const closed = (): void => {
    if (!dialog.current?.isConnected) return;
    if (onClose) onClose();
    else dialog.current.showModal();
  };
  return (
    <dialog
      ref={dialog}
      class={wide ? 'wide' : corner ? 'corner' : undefined}
      aria-labelledby={titleId}
      onClick={({ target }) => corner && target === dialog.current && onClose?.()}
      onCancel={cancel}
      onClose={closed}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      {onClose && (
        <div class="dialog-close">
          <IconButton icon={X} label={t('Close')} quiet onClick={onClose} />
        </div>
      )}
    </dialog>
  );
}
