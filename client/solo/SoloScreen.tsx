import './solo.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { sizeName } from '../../shared/formats/limits.ts';
import { makeRule } from '../../shared/formats/rules.ts';
import { Header } from '../parts/Header.tsx';
import { useDrop, useOwned, usePaste, useTitle, useWindowEvent } from '../parts/hooks.ts';
import { Stage } from '../parts/Stage.tsx';
import { Controls } from './Controls.tsx';
import { Dialogs } from './Dialogs.tsx';
import { Opener } from './opening.ts';
import { Pen } from './pen.ts';
import type { DialogName } from './props.ts';
import { Sandbox } from './sandbox.ts';
import { SoloBoard } from './SoloBoard.tsx';

export function SoloScreen(): JSX.Element {
  const sandbox = useOwned(() => new Sandbox());
  const [pen, opener] = useMemo(() => [new Pen(sandbox), new Opener(sandbox)] as const, [sandbox]);
  const [ready, setReady] = useState(false);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const { board, rule, edges } = sandbox.setup.value;

  useEffect(() => {
    void sandbox.restore().then(async (restored) => {
      if (!(await opener.followLink()) && !restored) setDialog('grid');
      setReady(true);
    });
  }, [sandbox]);
  useTitle('Solo Life');
  useWindowEvent('hashchange', () => void opener.followLink());
  usePaste((text) => opener.take(text));
  useDrop((source) => {
    setDialog(null);
    opener.take(source);
  });

  const header = (
    <Header>
      <span class="hint" data-testid="grid" data-saved={sandbox.saved.value}>
        {ready && `${sizeName(board)}${edges === 'wrap' ? ' torus' : ''}, ${makeRule(rule)}`}
      </span>
    </Header>
  );
  if (!ready) return header;
  return (
    <Stage
      title="Solo Life"
      header={header}
      panel={<Controls sandbox={sandbox} pen={pen} onOpen={setDialog} />}
    >
      <SoloBoard sandbox={sandbox} pen={pen} />
      <Dialogs
        sandbox={sandbox}
        pen={pen}
        opener={opener}
        name={dialog}
        onClose={() => setDialog(null)}
      />
    </Stage>
  );
}
