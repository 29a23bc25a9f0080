import { Eye, EyeOff, Lightbulb, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Level } from '../../shared/bots/bot.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { sameCells } from '../../shared/patterns/shape.ts';
import { signed } from '../../shared/text/quantities.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { findBotMove } from '../match/analysis.ts';
import { useAttempt } from '../ui/Form.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { toError } from '../ui/text.ts';
import type { DraftEditor } from './editor.ts';
import { type LiveForecast, showsForecast, toggleForecast } from './live-forecast.ts';

/** The bot level that hints come from: strong, but quick enough to wait for. */
const HINT_LEVEL = 'level7';

interface Props {
  readonly editor: DraftEditor;
}

/** The draft's forecast, with the Best and Hint buttons. */
export function ForecastBar({ editor }: Props): JSX.Element | null {
  const { forecast, context } = editor;
  const hints = context.allowsHints && canRunEngine();
  if (!forecast && !hints) return null;
  return (
    <div class="forecast-bar">
      {forecast && <Gain editor={editor} forecast={forecast} />}
      {forecast && showsForecast.value && <BestDraftButton editor={editor} forecast={forecast} />}
      {hints && (
        <HintButton editor={editor} level={HINT_LEVEL}>
          {t('Hint')}
        </HintButton>
      )}
    </div>
  );
}

function Gain({ editor, forecast }: Props & { readonly forecast: LiveForecast }): JSX.Element {
  const shown = forecast.shown.value;
  const on = showsForecast.value;
  const gain = shown && signed(shown.gain);
  const meaning = editor.context.reply?.cells.length
    ? t('your gain, against the other draft')
    : t('your gain, if the enemy passes');
  useShortcuts(t('Placing'), [[t('Show or hide the forecast'), ['V'], toggleForecast]]);
  return (
    <>
      <button
        class="button forecast"
        title={on ? t('Hide the forecast') : t('Show the forecast')}
        onClick={toggleForecast}
      >
        {on ? <Eye /> : <EyeOff />}
        <span class="unseen">{on && t('Hide the forecast:')}</span>
        {on && (
          <strong data-testid="forecast" class={shown && shown.gain < 0 ? 'loss' : undefined}>
            {gain ?? '…'}
          </strong>
        )}
        <small>{on ? meaning : t('Show the forecast')}</small>
      </button>
      <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="spoken-forecast">
        {gain &&
          (editor.ghost.value?.fits
            ? t('Placed here: {gain}.', { gain })
            : t('Your draft: {gain}.', { gain }))}
      </p>
    </>
  );
}

function BestDraftButton({
  editor,
  forecast,
}: Props & { readonly forecast: LiveForecast }): JSX.Element {
  const best = forecast.best.value;
  const restore = (): void => void (best && editor.replace(best.cells));
  useShortcuts(t('Placing'), [[t('Back to your best try'), ['A'], restore]]);
  return (
    <button
      class="button stacked"
      title={t('Back to your best try of this round')}
      aria-disabled={!best || editor.locked || sameCells(best.cells, editor.cells)}
      onClick={restore}
    >
      <Trophy /> {tIn('a try', 'Best')} {best && signed(best.gain)}
    </button>
  );
}

/** Puts down a level's move in place of the draft. */
export function HintButton({
  editor,
  level,
  children,
}: Props & { readonly level: Level; readonly children: string }): JSX.Element {
  const { attempt, busy } = useAttempt();
  const { notice } = editor.context;
  const suggest = async (): Promise<void> => {
    try {
      const cells = await findBotMove(level, editor.turn);
      // The round may have ended meanwhile.
      if (editor.isClosed || editor.locked) return;
      const hadDraft = editor.cells.length > 0;
      editor.replace(cells);
      notice.inform({ key: hadDraft ? 'hint-replaced-draft' : 'hint-given' });
    } catch (error) {
      notice.warn({ key: 'hint-failed' }, toError(error));
    }
  };
  const ask = (): void => void (editor.locked || attempt(suggest));
  // The selection tools have the same key, for Fill.
  const isSelecting = editor.tools.tool.value.kind === 'select';
  useShortcuts(t('Placing'), isSelecting ? [] : [[t('Hint'), ['I'], ask]]);
  return (
    <button class="button stacked" aria-disabled={editor.locked} aria-busy={busy} onClick={ask}>
      <Lightbulb /> {children}
    </button>
  );
}
