import './home.css';
import { Grid3x3, Settings2, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { ErrorLine, useAttempt } from '../parts/Form.tsx';
import { Header } from '../parts/Header.tsx';
import { useNewRoom } from '../room/arrival.ts';
import { Demo } from './Demo.tsx';
import { JoinByCode } from './JoinByCode.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';

export function Home(): JSX.Element {
  const openRoom = useNewRoom();
  const { attempt, busy, error } = useAttempt();
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Header>
        <Link href="/solo" class="button quiet">
          <Grid3x3 /> Solo Life
        </Link>
      </Header>
      <main class="home">
        <h1>
          The Game of Life for two: place your cells in secret, then watch them fight for the board.
        </h1>
        <div class="demo">
          <Demo />
        </div>
        <div class="starts">
          <button
            class="button primary large"
            aria-busy={busy}
            onClick={() => attempt(() => openRoom({}))}
          >
            <Users /> Play a friend
          </button>
          <button class="button large" onClick={() => setChoosing(true)}>
            <Settings2 /> Settings
          </button>
        </div>
        <ErrorLine error={error} />
        <JoinByCode />
      </main>
      {choosing && <SettingsDialog onCreate={openRoom} onClose={() => setChoosing(false)} />}
    </>
  );
}
