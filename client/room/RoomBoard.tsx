import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Cell } from '../../shared/life/board.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { resultStatus } from '../../shared/match/result-messages.ts';
import { cellName } from '../../shared/patterns/shape.ts';
import { BoardCanvas } from '../board/BoardCanvas.tsx';
import { Counts } from '../match/Counts.tsx';
import { seatNames } from '../match/labels.ts';
import { ScoreBar } from '../match/ScoreBar.tsx';
import { StatusLine } from '../page/BoardPage.tsx';
import { ProjectorButton, useProjecting } from '../page/projector.tsx';
import { usePlacingScene } from '../placing/scene.ts';
import { replayScene, replayStatus } from '../replay/playback.ts';
import { ProjectorBar } from '../replay/ProjectorBar.tsx';
import { Bubbles } from './Remarks.tsx';
import { publicScene } from './scene.ts';
import { Seats, SeriesScore } from './Seats.tsx';
import { roomText } from './sentences.ts';
import type { RoomBoardProps } from './session.ts';
import { roomStatus } from './status.ts';

export function RoomBoard({ session, view, editor, replay }: RoomBoardProps): JSX.Element {
  const { settings } = view;
  const [pointed, setPointed] = useState<Cell | null>(null);
  const empty = useMemo(() => emptyPosition(settings), [settings.width, settings.height]);
  const live = session.state.position.value ?? empty;
  const showing = editor?.preview.showing.value;
  const position = replay?.position ?? showing?.position ?? live;
  const notice = session.notice.current.value;
  const placing = usePlacingScene(editor);
  const seenByAll = publicScene(view, position);
  let scene = replay ? replayScene(replay) : seenByAll;
  if (placing) scene = { ...placing.scene, captions: showing ? [] : seenByAll.captions };

  const status =
    replay && !replay.atEnd ? replayStatus(replay) : roomStatus(view, live, editor && editor.state);
  const projecting = useProjecting(!editor);
  const ended = view.phase === 'finished' && (replay?.atEnd ?? true);

  return (
    <>
      <SeriesScore view={view} />
      <ScoreBar settings={settings} position={position} testing={showing?.kind === 'test'}>
        <Seats session={session} view={view} round={replay?.position.round ?? view.round} />
      </ScoreBar>
      <StatusLine text={roomText(...(notice?.parts ?? status))} isWarning={notice?.isWarning} />
      <Bubbles view={view} />
      <BoardCanvas
        scene={scene}
        input={showing ? null : editor?.strokes}
        explain={replay || showing ? settings.edges : null}
        buttons={!editor && <ProjectorButton />}
        focusArea={placing?.focusArea}
        onPoint={(cell) => {
          setPointed(cell);
          editor?.tools.point(cell);
        }}
        onPress={() => (replay ?? editor?.preview.timeline)?.pause()}
      >
        <Counts settings={settings} generation={position.generation} board={scene.board} />
        {pointed && <span class="pointed">{cellName(pointed)}</span>}
      </BoardCanvas>
      {projecting && (
        <ProjectorBar
          settings={settings}
          generation={position.generation}
          result={ended ? roomText(...resultStatus(view.result, settings, seatNames(view))) : null}
          replay={replay}
          arena={view.arena}
        />
      )}
    </>
  );
}
