import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';
import { Dialog } from './Dialog.tsx';

interface Props {
  readonly title: string;
  readonly action: string;
  readonly cancelAction?: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Confirm({
  title,
  action,
  cancelAction = t('Cancel'),
  onConfirm,
  onClose,
  children,
}: Props): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>{children}</p>
        <div class="dialog-actions">
          <button class="button" onClick={onClose}>
            {cancelAction}
          </button>
          <button class="button primary" onClick={confirm}>
            {action}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
