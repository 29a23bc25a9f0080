import './room.css';
import { WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Redirect } from 'wouter-preact';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { isDrafting, type View } from '../../shared/protocol/views.ts';
import { DeadEnd } from '../parts/DeadEnd.tsx';
import { Header } from '../parts/Header.tsx';
import { useOwned } from '../parts/hooks.ts';
import { Stage } from '../parts/Stage.tsx';
import { useRoomReplay } from '../replay/room-replay.ts';
import { Arena } from './Arena.tsx';
import { pairingOf, useAttention } from './attention.ts';
import { DraftEditor } from './editor.ts';
import { Panel } from './Panel.tsx';
import { RoomHeader } from './RoomHeader.tsx';
import { RoomSession } from './session.ts';

export function RoomScreen({ id }: { readonly id: string }): JSX.Element {
  const session = useOwned(() => new RoomSession(id));
  const view = session.view.value;
  const refusal = session.refusal.value;
  if (session.nextRoom.value) return <Redirect href={`/r/${session.nextRoom.value}`} />;
  if (refusal) {
    return (
      <DeadEnd
        title={refusal.code === 'unknown-room' ? 'Room not found' : 'This room cannot be opened'}
        reason={refusal.message}
      />
    );
  }
  return (
    <>
      {session.offline.value && (
        <p class="banner" role="alert">
          <WifiOff size={18} /> Connection lost. Reconnecting…
        </p>
      )}
      {view ? (
        <Room session={session} view={view} />
      ) : (
        <>
          <Header />
          <main class="centred">
            <h1 class="hint">Opening the room…</h1>
          </main>
        </>
      )}
    </>
  );
}

/** A new editor for each turn, so that undo never reaches into another round. */
function useEditor(session: RoomSession, view: View): DraftEditor | null {
  const side = isDrafting(view) ? view.you : null;
  const editor = useMemo(() => {
    const position = session.position.peek() ?? emptyPosition(view.settings);
    return side && new DraftEditor(session, makeTurn(view.settings, position, side));
  }, [session, side, view.round]);
  useEffect(() => () => editor?.close(), [editor]);
  return editor;
}

function Room({
  session,
  view,
}: {
  readonly session: RoomSession;
  readonly view: View;
}): JSX.Element {
  const editor = useEditor(session, view);
  const replay = useRoomReplay({ session, view });
  useAttention(view);
  return (
    <Stage
      title={pairingOf(view)}
      projectable={!editor}
      header={<RoomHeader session={session} view={view} />}
      panel={<Panel session={session} view={view} editor={editor} replay={replay} />}
    >
      <Arena session={session} view={view} editor={editor} replay={replay} />
    </Stage>
  );
}
