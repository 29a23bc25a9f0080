import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Link, Redirect, useParams } from 'wouter-preact';
import { SIDES } from '../../shared/life/board.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { isDrafting, type View } from '../../shared/protocol/views.ts';
import { t } from '../../shared/text/translate.ts';
import { usePlayerFeed } from '../api/player.ts';
import { replayOfRoom, takeArrival } from '../api/rooms.ts';
import { BoardPage } from '../page/BoardPage.tsx';
import { ErrorPage, MessagePage } from '../page/MessagePage.tsx';
import { useReportableNames } from '../page/reportable-names.ts';
import { useTitle } from '../page/title.ts';
import { DraftEditor } from '../placing/editor.ts';
import { ReplayPlayback } from '../replay/playback.ts';
import { Banner, Banners } from '../ui/Banner.tsx';
import { useAttempt } from '../ui/Form.tsx';
import { useClosable, useIsSlow } from '../ui/hooks.ts';
import { errorText } from '../ui/text.ts';
import { ChallengeOver } from './Challenge.tsx';
import { useMissedRound } from './missed-round.ts';
import { RoomBoard } from './RoomBoard.tsx';
import { RoomHeader } from './RoomHeader.tsx';
import { RoomPanel } from './RoomPanel.tsx';
import { roomText } from './sentences.ts';
import { type RoomProps, RoomSession } from './session.ts';
import { useRoomSounds } from './sounds.ts';
import { roomNames, roomTitle } from './status.ts';

export function RoomScreen(): JSX.Element {
  const { id } = useParams<{ id: string }>();
  const session = useClosable(() => new RoomSession(id, takeArrival()));
  const view = session.state.view.value;
  const refusal = session.state.refusal.value;
  const nextRoom = session.nextRoom.value;
  // A finished match stays in the history. A room that the player only waited in is replaced.
  if (nextRoom)
    return (
      <Redirect
        href={`/r/${nextRoom.id}`}
        state={{ arrival: nextRoom.arrival }}
        replace={view?.phase !== 'finished'}
      />
    );
  if (refusal) {
    return (
      <ErrorPage
        title={
          refusal.code === 'unknown-room' ? t('Room not found') : t('This room cannot be opened')
        }
        reason={errorText(refusal)}
      />
    );
  }
  const challenge = view?.phase === 'waiting' ? view.challenge : null;
  if (challenge && challenge.state !== 'open' && challenge.state !== 'accepted')
    return <ChallengeOver name={challenge.name} state={challenge.state} />;
  return view ? <Room session={session} view={view} /> : <Opening session={session} />;
}

function Opening({ session }: { readonly session: RoomSession }): JSX.Element {
  const slow = useIsSlow(true);
  return (
    <>
      <MessagePage quiet title={t('Opening the room…')}>
        {slow && (
          <>
            <p class="hint">{t('The server is slow to answer. This page keeps trying.')}</p>
            <Link href="/" class="button">
              {t('Back to the start')}
            </Link>
          </>
        )}
      </MessagePage>
      <Banners>
        <ConnectionBanners session={session} />
      </Banners>
    </>
  );
}

/**
 * Banners for a lost connection, for changes that are not saved yet, and for changes that were
 * lost.
 */
function ConnectionBanners({
  session: { state, saveStatus },
}: {
  readonly session: RoomSession;
}): JSX.Element {
  const [delay, loss] = [saveStatus.delay.value, saveStatus.loss.value];
  const cause = state.offline.value
    ? (state.offlineReason.value ?? ({ key: 'reconnecting' } as const))
    : delay;
  const isUnsaved = !state.offline.value || saveStatus.hasUnsaved();
  return (
    <>
      {cause && (
        <Banner>{isUnsaved ? roomText({ key: 'not-saved' }, cause) : roomText(cause)}</Banner>
      )}
      {loss && (
        <Banner onDismiss={() => (saveStatus.loss.value = null)}>{roomText(...loss)}</Banner>
      )}
    </>
  );
}

/** A new editor for each turn, so that undo never reaches into another round. */
function useEditor(session: RoomSession, view: View): DraftEditor | null {
  const side = isDrafting(view) ? view.you : null;
  const editor = useMemo(() => {
    const position = session.state.position.peek() ?? emptyPosition(view.settings);
    return side && new DraftEditor(session.draft, makeTurn(view.settings, position, side));
  }, [session, side, view.round]);
  useEffect(() => {
    // A phone has room for the board, the clock and the tools only from the top of the page.
    if (editor) scrollTo(0, 0);
    return () => editor?.close();
  }, [editor]);
  return editor;
}

interface RoomReplay {
  readonly replay: ReplayPlayback | null;
  readonly failure: Error | null;
  readonly retry: () => void;
}

/** The room's replay, once its match is over and if a round of it was played. */
function useRoomReplay({ session, view }: RoomProps): RoomReplay {
  const [replay, setReplay] = useState<ReplayPlayback | null>(null);
  const { attempt, error } = useAttempt();
  const wanted =
    view.phase === 'finished' &&
    view.round > 0 &&
    canRunEngine() &&
    !replay &&
    !session.state.offline.value;
  const retry = (): void =>
    attempt(async () => {
      const playback = new ReplayPlayback(await replayOfRoom(view.id));
      setReplay(playback.follow(new URLSearchParams(location.search)));
    });
  useEffect(() => {
    if (wanted) retry();
  }, [wanted]);
  useEffect(() => () => replay?.close(), [replay]);
  return { replay, failure: wanted ? error : null, retry };
}

function Room({ session, view }: RoomProps): JSX.Element {
  const editor = useEditor(session, view);
  const { replay, failure, retry } = useRoomReplay({ session, view });
  const names = roomNames(view);
  useTitle(roomText(roomTitle(view)));
  useRoomSounds(view);
  useMissedRound(view, editor, replay);
  usePlayerFeed(view.days === null ? null : 'all');
  useReportableNames(
    SIDES.flatMap((side) => {
      const player = side !== view.you && view.seats[side]?.player;
      return player ? { player, name: names[side], room: view.id } : [];
    }),
  );
  const refusedName = session.seating.refusedName.value;
  return (
    <>
      <BoardPage
        title={roomText({ key: 'pairing', ...names })}
        projectable={!editor}
        header={<RoomHeader session={session} view={view} />}
        panel={<RoomPanel session={session} view={view} editor={editor} replay={replay} />}
      >
        <RoomBoard session={session} view={view} editor={editor} replay={replay} />
      </BoardPage>
      <Banners>
        <ConnectionBanners session={session} />
        {refusedName && (
          <Banner onDismiss={() => (session.seating.refusedName.value = null)}>
            {errorText(refusedName)}
          </Banner>
        )}
        {failure && (
          <Banner onRetry={retry}>
            {t('The replay could not be loaded.')} {errorText(failure)}
          </Banner>
        )}
      </Banners>
    </>
  );
}
