import './room.css';
import { UserPlus, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Redirect } from 'wouter-preact';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { isDrafting, namesOf, type View } from '../../shared/protocol/views.ts';
import { DeadEnd } from '../parts/DeadEnd.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Header } from '../parts/Header.tsx';
import { useOwned } from '../parts/hooks.ts';
import { Stage } from '../parts/Stage.tsx';
import { useRoomReplay } from '../replay/room-replay.ts';
import { Arena } from './Arena.tsx';
import { BotOffer } from './BotOffer.tsx';
import { DraftEditor } from './editor.ts';
import { Invite } from './Invite.tsx';
import { Panel } from './Panel.tsx';
import { RoomSession } from './session.ts';

/** Where the panel has no room for the invite; stage.css hides it on the same terms. */
const CRAMPED = '((width < 900px) and (orientation: portrait)) or (height < 500px)';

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
  const { blue, orange, draws } = view.series;
  const [inviting, setInviting] = useState(
    () => session.isHost && !view.seats.orange && matchMedia(CRAMPED).matches,
  );
  const names = namesOf(view);
  const full = view.seats.blue !== null && view.seats.orange !== null;
  useEffect(() => {
    if (full) setInviting(false);
  }, [full]);

  const header = (
    <Header>
      {blue + orange + draws > 0 && (
        <span class="hint watching" data-testid="series">
          Series {blue + draws / 2}–{orange + draws / 2}
        </span>
      )}
      <span class="hint watching">{view.spectators} watching</span>
      <button class="button" onClick={() => setInviting(true)}>
        <UserPlus /> Invite
      </button>
    </Header>
  );
  return (
    <Stage
      title={`${names.blue} against ${names.orange}`}
      header={header}
      panel={<Panel session={session} view={view} editor={editor} replay={replay} />}
    >
      <Arena session={session} view={view} editor={editor} replay={replay} />
      {inviting && (
        <Dialog
          title={full ? 'Invite spectators' : 'Invite a friend'}
          onClose={() => setInviting(false)}
        >
          <div class="stack">
            <Invite view={view} />
            {view.you && <BotOffer session={session} view={view} />}
          </div>
        </Dialog>
      )}
    </Stage>
  );
}
