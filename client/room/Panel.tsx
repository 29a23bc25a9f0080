import type { JSX } from 'preact';
import { SIDES } from '../../shared/life/board.ts';
import { lastGeneration } from '../../shared/match/settings.ts';
import { isDrafting } from '../../shared/protocol/views.ts';
import { Graph } from '../parts/Graph.tsx';
import type { DraftEditor } from './editor.ts';
import { Ending } from './Ending.tsx';
import { Invite } from './Invite.tsx';
import { MatchFacts } from './MatchFacts.tsx';
import type { RoomProps } from './props.ts';
import { SeatActions } from './SeatActions.tsx';
import { Tools } from './Tools.tsx';
import { Visitor } from './Visitor.tsx';

export function Panel({
  session,
  view,
  editor,
}: RoomProps & { readonly editor: DraftEditor | null }): JSX.Element {
  if (editor && isDrafting(view)) {
    return (
      <>
        {SIDES.some((side) => !view.seats[side]) && (
          <section class="card roomy">
            <h2>Invite a friend</h2>
            <Invite view={view} />
          </section>
        )}
        <Tools session={session} editor={editor} />
        <SeatActions session={session} view={view} />
      </>
    );
  }
  return (
    <>
      {view.phase === 'finished' ? (
        <Ending session={session} view={view} />
      ) : (
        !view.you && <Visitor session={session} view={view} />
      )}
      <ScoreCard session={session} view={view} />
      <MatchFacts settings={view.settings} />
    </>
  );
}

function ScoreCard({ session, view }: RoomProps): JSX.Element | null {
  const samples = session.scores.value;
  if (samples.length < (view.phase === 'running' ? 1 : 2)) return null;
  return (
    <section class="card">
      <h2>{view.settings.scoring === 'territory' ? 'Territory' : 'Live cells'}</h2>
      <Graph
        label="The score so far"
        samples={samples}
        sides={SIDES}
        from={0}
        to={lastGeneration(view.settings)}
      />
    </section>
  );
}
