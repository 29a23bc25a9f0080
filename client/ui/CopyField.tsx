import { Check, Copy, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../shared/text/translate.ts';
import { copyText } from './clipboard.ts';
import { IconButton } from './IconButton.tsx';

const CONFIRMATION_MS = 2500;

export function CopyField({
  label,
  text,
}: {
  readonly label: string;
  readonly text: string;
}): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(null), CONFIRMATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  const click = (): void => {
    field.current?.select();
    copyText(text).then(setCopied, () => setCopied(false));
  };
  const share = (): void => {
    const content = /^https?:/.test(text) ? { url: text } : { text };
    navigator.share({ title: 'P2life', ...content }).catch((error: unknown) => {
      // AbortError means that the user closed the share sheet. After any other failure, copy the
      // text instead.
      if (!(error instanceof DOMException && error.name === 'AbortError')) click();
    });
  };
  return (
    <>
      <div class="row">
        <input
          ref={field}
          class="grow"
          readOnly
          aria-label={label}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" class="button primary copy" aria-live="polite" onClick={click}>
          {copied ? <Check /> : <Copy />}
          {copied ? t('Copied') : t('Copy')}
        </button>
        {'share' in navigator && <IconButton icon={Share2} label={t('Share')} onClick={share} />}
      </div>
      {copied === false && (
        <p class="error" role="alert">
          {t('The browser would not copy it. It is selected: press Ctrl+C, or hold to copy.')}
        </p>
      )}
    </>
  );
}
