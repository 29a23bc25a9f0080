import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sizeName } from '../../shared/formats/limits.ts';
import { makeRule } from '../../shared/formats/rules.ts';
import { t } from '../../shared/text/translate.ts';
import { halfWidth } from '../../shared/text/words.ts';
import { BoardPage } from '../page/BoardPage.tsx';
import { Header } from '../page/Header.tsx';
import { useTitle } from '../page/title.ts';
import { useClosable, useDrop, usePaste, useWindowEvent } from '../ui/hooks.ts';
import { Controls } from './Controls.tsx';
import { type DialogName, Dialogs } from './Dialogs.tsx';
import { SoloSession } from './session.ts';
import { SoloBoard } from './SoloBoard.tsx';
import { SoloTools } from './tools.ts';
import type { Setup } from './worker/protocol.ts';

function setupName(setup: Setup): string {
  const rule = makeRule(setup.rule);
  if (!setup.grid) return t('Endless plane, {rule}', { rule });
  const size = sizeName(setup.grid);
  return setup.grid.edges === 'wrap'
    ? t('{size} torus, {rule}', { size, rule })
    : t('{size}, {rule}', { size, rule });
}

export function SoloScreen(): JSX.Element {
  const session = useClosable(() => new SoloSession());
  const tools = useClosable(() => new SoloTools(session));
  const { importer } = tools;
  const [ready, setReady] = useState(false);
  const [dialog, setDialog] = useState<DialogName | null>(null);

  useEffect(() => {
    void session.restore().then(async (restored) => {
      if (!(await importer.followLink()) && !restored) setDialog('grid');
      setReady(true);
    });
  }, [session]);
  useTitle(t('Solo Life'));
  useWindowEvent('hashchange', () => void importer.followLink());
  usePaste((text) => session.report(tools.paste(text)));
  // A first visit opens the grid dialog. Pasting a pattern closes it, since the pattern brings its
  // own grid.
  useWindowEvent('paste', ({ clipboardData, target }) => {
    const text = clipboardData?.getData('text').trim() ?? '';
    const isInDialog = target instanceof Element && target.closest('dialog') !== null;
    if (dialog !== 'grid' || !/[\n!#(]|^x/.test(halfWidth(text))) return;
    setDialog(null);
    if (isInDialog) session.report(importer.paste(text));
  });
  useDrop((source) => {
    setDialog(null);
    session.report(importer.import(source));
  });

  const header = (
    <Header>
      {ready && (
        <button
          class="drawing-title"
          title={t('Your drawings')}
          onClick={() => setDialog('drawings')}
        >
          <b data-testid="drawing-name">
            <bdi>{session.name.value}</bdi>
          </b>
          <span
            class="hint"
            data-testid="grid"
            data-saved={session.drawing.value?.unsaved.value.length === 0}
          >
            {setupName(session.setup.value)}
          </span>
        </button>
      )}
    </Header>
  );
  if (!ready) return header;
  return (
    <BoardPage
      title={t('Solo Life')}
      header={header}
      panel={<Controls session={session} tools={tools} onOpen={setDialog} />}
    >
      <SoloBoard session={session} tools={tools} />
      <Dialogs session={session} tools={tools} name={dialog} onClose={() => setDialog(null)} />
    </BoardPage>
  );
}
