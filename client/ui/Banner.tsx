import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../shared/text/translate.ts';

/** Stacks banners at the top of the window, where they are in view however the page is scrolled. */
export function Banners({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <div class="banners">{children}</div>;
}

interface Props {
  /** Set for news or an offer. Otherwise it looks like a warning. */
  readonly calm?: boolean;
  /** Buttons that go after the text. */
  readonly actions?: ComponentChildren;
  readonly onRetry?: () => void;
  readonly onDismiss?: () => void;
  readonly children: ComponentChildren;
}

export function Banner({ calm, actions, onRetry, onDismiss, children }: Props): JSX.Element {
  return (
    <div class={calm ? 'banner calm' : 'banner'} role="alert">
      <p>{children}</p>
      <div class="banner-actions">
        {actions}
        {onRetry && (
          <button class="button" onClick={onRetry}>
            {t('Try again')}
          </button>
        )}
        {onDismiss && (
          <button class="button icon" aria-label={t('Dismiss')} onClick={onDismiss}>
            <X />
          </button>
        )}
      </div>
    </div>
  );
}
