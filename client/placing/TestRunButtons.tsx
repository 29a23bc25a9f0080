import { FlaskConical, Play, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { signed } from '../../shared/text/quantities.ts';
import { t } from '../../shared/text/translate.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { DraftEditor } from './editor.ts';
import { placingText } from './sentences.ts';
import type { TestRun } from './test-runs.ts';

interface Props {
  readonly editor: DraftEditor;
}

/** The test runs so far, and the button that takes another. */
export function TestRunButtons({ editor }: Props): JSX.Element {
  const { testRuns, preview, cells, context } = editor;
  const { left } = testRuns;
  const isShowing = preview.showing.value?.kind === 'test';
  // Beside a live forecast, Best does the list's job.
  const listed = context.lookAhead === 'live-forecast' ? [] : testRuns.listed.value;
  const toggle = (): void => (isShowing ? preview.stop() : void testRuns.play(cells));
  useShortcuts(t('Placing'), [
    [t('Start or stop a test run'), ['T'], () => editor.isBlank || toggle()],
  ]);
  return (
    <div class="test-runs" role="group" aria-label={t('Test runs')}>
      {listed.map((run, at) => (
        <ListedRun key={at} editor={editor} run={run} number={at + 1} />
      ))}
      {(left !== 0 || listed.length === 0) && (
        <button
          class="button grow"
          disabled={editor.isBlank}
          aria-disabled={left === 0}
          aria-busy={testRuns.isPending.value}
          onClick={toggle}
        >
          {isShowing ? <Square /> : <FlaskConical />}
          <span>
            {isShowing ? t('Stop test') : t('Test run')}
            {left !== null && <small> {placingText({ key: 'tests-left-label', left })}</small>}
          </span>
        </button>
      )}
    </div>
  );
}

/** A press brings its draft back, and a press on the draft in hand plays it again. */
function ListedRun({
  editor,
  run,
  number,
}: Props & { readonly run: TestRun; readonly number: number }): JSX.Element {
  const { testRuns, preview, testedDraft } = editor;
  const isCurrent = testedDraft.value === run;
  const isShowing = isCurrent && preview.showing.value?.kind === 'test';
  const gain = run.forecast?.gain ?? null;
  const press = (): void => {
    if (isShowing) preview.stop();
    else if (isCurrent || editor.locked) void testRuns.play(run.cells);
    else editor.replace(run.cells);
  };
  const action = isShowing ? 'stop' : isCurrent || editor.locked ? 'watch' : 'restore';
  const label = placingText(
    { key: `listed-run-${action}`, number },
    ...(gain === null || isShowing ? [] : [{ key: 'listed-run-gain', gain } as const]),
  );
  return (
    <button
      class={gain !== null && gain < 0 ? 'button test-run loss' : 'button test-run'}
      aria-label={label}
      title={label}
      aria-pressed={isCurrent}
      onClick={press}
    >
      {isShowing ? t('Stop') : gain === null ? number : signed(gain)}
      {isCurrent && !isShowing && <Play />}
    </button>
  );
}
