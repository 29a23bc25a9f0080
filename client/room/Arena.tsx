import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Cell } from '../../shared/life/board.ts';
import { cellName } from '../../shared/life/shape.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import type { Scene } from '../board/scene.ts';
import { BoardCanvas } from '../parts/BoardCanvas.tsx';
import { StatusLine } from '../parts/Stage.tsx';
import { Counts } from './Counts.tsx';
import type { DraftEditor } from './editor.ts';
import type { RoomProps } from './props.ts';
import { boardWithDraft, placingArea, publicScene } from './scene.ts';
import { ScoreBar } from './ScoreBar.tsx';
import { Seats } from './Seats.tsx';
import { statusOf } from './status.ts';

export function Arena({
  session,
  view,
  editor,
}: RoomProps & { readonly editor: DraftEditor | null }): JSX.Element {
  const { settings } = view;
  const [pointed, setPointed] = useState<Cell | null>(null);
  const empty = useMemo(() => emptyPosition(settings), [settings.width, settings.height]);
  const live = session.position.value ?? empty;
  const showing = editor?.testRun.showing.value;
  const position = showing?.position ?? live;
  const notice = session.notice.current.value;
  const drafted = useMemo(
    () => editor && boardWithDraft(editor.turn, editor.cells),
    [editor, editor?.cells],
  );
  const area = useMemo(() => editor && placingArea(editor.turn), [editor]);

  let scene: Scene = publicScene(view, position);
  if (showing) {
    scene = { ...scene, captions: [], easeMs: showing.stepMs };
  } else if (editor && drafted) {
    scene = {
      ...scene,
      board: drafted,
      open: editor.turn.legal,
      ghost: pointed ? editor.ghostAt(pointed) : undefined,
      marks: [
        { kind: 'new', cells: view.round > 1 ? editor.cells : [] },
        { kind: 'refused', cells: notice?.cells ?? [] },
      ],
    };
  }

  return (
    <>
      <ScoreBar settings={settings} position={position} testing={Boolean(showing)}>
        <Seats session={session} view={view} />
      </ScoreBar>
      <StatusLine text={notice?.text ?? statusOf(view, live, editor)} warning={notice !== null} />
      <BoardCanvas
        label="The board"
        scene={scene}
        input={editor}
        interest={showing ? null : area}
        onPoint={setPointed}
      >
        <Counts settings={settings} generation={position.generation} board={scene.board} />
        {pointed && <span class="pointed">{cellName(pointed)}</span>}
      </BoardCanvas>
    </>
  );
}
