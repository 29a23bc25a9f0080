import type { JSX } from 'preact';
import { spokenCode } from '../../shared/protocol/code.ts';
import { t } from '../../shared/text/translate.ts';
import { lazyComponent } from '../browser/lazy-loading.tsx';
import { tRich } from '../ui/text.ts';

const QrCode = lazyComponent(async () => (await import('../ui/QrCode.tsx')).QrCode);

interface Props {
  readonly root: string;
  readonly link: string;
  /**
   * The code that can be typed on the home page instead of opening the link. A finished match has
   * none.
   */
  readonly code: string | null;
}

/** A link for another device: as a QR code, and as a code to type. */
export function ScanOrType({ root, link, code }: Props): JSX.Element {
  const address = <b>{root.replace(/^https?:\/\/|\/$/g, '')}</b>;
  return (
    <div class="code-to-scan">
      <div class="qr">
        <QrCode text={link} />
      </div>
      {code ? (
        <p class="hint">
          {tRich('Or open {address} and type{code}', {
            address,
            code: (
              <strong class="code" data-testid="code">
                {spokenCode(code)}
              </strong>
            ),
          })}
        </p>
      ) : (
        <p class="hint">{t('The link keeps showing this match.')}</p>
      )}
    </div>
  );
}
