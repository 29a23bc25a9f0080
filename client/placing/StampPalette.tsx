import { ArrowLeftRight, RotateCw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Stamp } from '../../shared/patterns/stamps.ts';
import { t } from '../../shared/text/translate.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { tRich } from '../ui/text.ts';
import type { DraftEditor } from './editor.ts';
import { StampPicture } from './StampPicture.tsx';
import { stampHint, stampName, stampsFor } from './stamps.ts';

export function StampPalette({ editor }: { readonly editor: DraftEditor }): JSX.Element | null {
  const { turn } = editor;
  const { stamp: carried, lifted } = editor.tools;
  const stamps = stampsFor(turn);
  const pick = (index: number): void => {
    if (index < stamps.length) editor.choose({ kind: 'stamp', stamp: stamps[index] });
  };
  useShortcuts(t('Placing'), [
    [t('Pick a stamp'), [...'1234567890'], pick],
    [t('Rotate it'), ['R'], () => editor.rotate()],
    [t('Flip it'), ['F'], () => editor.flip()],
  ]);
  if (stamps.length === 0) return null;
  return (
    <div class="stamping">
      {/* While locked it must not scroll, since with its buttons disabled a keyboard could not scroll it. */}
      <div
        class="stamps"
        role="group"
        aria-label={t('Stamps')}
        style={editor.locked ? { overflow: 'hidden' } : undefined}
      >
        {stamps.map((stamp, index) => {
          const chosen = !lifted && carried?.name === stamp.name;
          const [name, count] = [stampName(stamp.name), stamp.cells.length];
          return (
            <button
              key={stamp.name}
              class="button stamp"
              aria-label={t('{name}, {count, plural, one {# cell} other {# cells}}', {
                name,
                count,
              })}
              aria-pressed={chosen}
              title={t('{name}: {hint}', { name, hint: stampHint(stamp) })}
              onClick={() => (chosen ? editor.choose({ kind: 'draw' }) : pick(index))}
            >
              <StampPicture turn={turn} cells={chosen ? carried.cells : stamp.cells} />
              <small>{count}</small>
              <span>{name}</span>
            </button>
          );
        })}
      </div>
      <p class="hint">
        {carried ? (
          <StampSummary stamp={carried} />
        ) : (
          t('Pick a stamp, or draw your own. Each is shown with its wake: the land that it covers.')
        )}
      </p>
      {lifted && <IconButton icon={X} label={t('Remove')} onClick={() => editor.removeLifted()} />}
      <IconButton
        icon={RotateCw}
        label={t('Rotate')}
        disabled={!carried}
        onClick={() => editor.rotate()}
      />
      <IconButton
        icon={ArrowLeftRight}
        label={t('Flip')}
        disabled={!carried}
        onClick={() => editor.flip()}
      />
    </div>
  );
}

/** A stamp's name, and what it is good for. */
export function StampSummary({ stamp }: { readonly stamp: Stamp }): JSX.Element {
  const name = <bdi>{stampName(stamp.name)}</bdi>;
  const hint = stampHint(stamp);
  return <>{tRich('<b>{name}.</b> {hint}', { name, hint, b: (text) => <b>{text}</b> })}</>;
}
