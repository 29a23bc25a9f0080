import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { makeArenaUrl } from '../../../shared/protocol/address.ts';
import type { ArenaView } from '../../../shared/protocol/arenas.ts';
import { LONGEST_NAME } from '../../../shared/protocol/commands.ts';
import type { ArenaProps } from '../../arena/session.ts';
import { ownName } from '../../browser/identity.ts';
import { refreshPlayer } from '../../browser/player.ts';
import { isLocal, useReachableRoot } from '../../browser/reachable-root.ts';
import { SeatWarning } from '../../match/SeatWarning.tsx';
import { CodeToScan } from '../../page/CodeToScan.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { TextField } from '../../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../../ui/Form.tsx';

/** How others get in. */
export function Door({
  view: { id, code, open },
}: {
  readonly view: ArenaView;
}): JSX.Element | null {
  const root = useReachableRoot();
  if (root === null) return null;
  if (!open) return <p class="card">The door is closed to new players.</p>;
  const link = makeArenaUrl({ root, id });
  return (
    <section class="card door" aria-label="How to join">
      <h2>Scan to join</h2>
      <CodeToScan root={root} link={link} code={code} />
      {isLocal(root) && (
        <p class="hint">The server has no network address, so this opens only on this computer.</p>
      )}
      <div class="stack off-projector">
        <CopyField label="The arena’s link" text={link} />
      </div>
    </section>
  );
}

export function JoinForm({ session, view }: ArenaProps): JSX.Element | null {
  const [typed, setTyped] = useState<string | null>(null);
  const { attempt, busy, error } = useAttempt();
  const { you, wasRemoved, closing, open, generatedNames } = view;
  if (you || wasRemoved || closing || !open) return null;
  const name = typed ?? ownName();
  const join = (event: Event): void => {
    event.preventDefault();
    attempt(async () => {
      await session.send({ type: 'join', name: generatedNames ? undefined : name });
      void refreshPlayer();
    });
  };
  return (
    <form class="card" aria-label="Join" onSubmit={join}>
      {generatedNames ? (
        <p>Everyone here gets a generated name.</p>
      ) : (
        <TextField label="Your name" maxLength={LONGEST_NAME} value={name} onInput={setTyped} />
      )}
      <SeatWarning />
      <button class="button primary large" aria-busy={busy}>
        Join the arena
      </button>
      <ErrorLine error={error} />
    </form>
  );
}
