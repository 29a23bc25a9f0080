import { BookOpen, FlaskConical, Play, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { type Level, LEVELS } from '../../shared/bots/bot.ts';
import { storedValue } from '../browser/storage.ts';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { Header } from '../page/Header.tsx';
import { useTitle } from '../page/title.ts';
import { faultText } from '../sandbox/GameView.tsx';
import { ErrorLine } from '../ui/Form.tsx';
import { BotTools } from './BotTools.tsx';
import { Editor } from './Editor.tsx';
import { Entering } from './Entering.tsx';
import { Reference } from './Reference.tsx';
import { Results } from './Results.tsx';
import { changeBot, isUnsaved, openBot } from './saved-bots.ts';
import { type LabMessage, labText } from './sentences.ts';
import { TEST_GAMES, Trials } from './trials.ts';

const storedLevel = storedValue('lab-level', z.enum(LEVELS));

/** It outlives the screen, so that the results are still there on coming back from a review. */
const trials = new Trials();

export function LabScreen(): JSX.Element {
  const bot = openBot.value;
  const [task, shown] = [trials.task.value, trials.shown.value];
  const [level, setLevel] = useState<Level>(storedLevel.read() ?? 'easy');
  const [showsReference, setShowsReference] = useState(shown === null);
  const controls = useRef<HTMLDivElement>(null);
  useTitle('Bot lab');
  useEffect(() => void trials.prepare(bot.language), [bot.language]);
  useEffect(() => () => trials.stop(), []);
  // On a phone the results are below the code.
  useEffect(() => {
    if (task === null && !showsReference) controls.current?.scrollIntoView();
  }, [task]);

  const start = (action: 'run' | 'test'): void => {
    setShowsReference(false);
    trials[action](bot, level);
  };
  const stop = (): void => {
    trials.stop();
    trials.prepare(bot.language);
  };
  const toggleReference = (): void => {
    setShowsReference(!showsReference || !shown);
    controls.current?.scrollIntoView();
  };
  // After an edit, the last game's fault and its line no longer describe the code.
  const isCurrent = shown?.bot.source === bot.source;
  const fault = isCurrent ? shown.game.faults.at(0) : undefined;
  let doubt: LabMessage | null = isCurrent ? null : { key: 'not-run-yet' };
  if (fault) doubt = { key: 'last-game-failed' };

  return (
    <div class="lab-page">
      <Header />
      <main>
        <h1 class="unseen">Bot lab</h1>
        <BotTools />
        <div class="code-part">
          {isUnsaved.value && (
            <p class="error" role="alert">
              {labText({ key: 'not-saved' })}
            </p>
          )}
          <Editor
            key={bot.id}
            language={bot.language}
            source={bot.source}
            line={fault?.line}
            message={fault && shown ? faultText(fault, shown.game.replay) : undefined}
            onChange={(source) => changeBot(bot.id, { source })}
            onRun={() => start('run')}
          />
        </div>
        <div ref={controls} class="run-tools row">
          <button
            class="button primary"
            title="Ctrl+Enter"
            disabled={!!task}
            onClick={() => start('run')}
          >
            <Play /> Run
          </button>
          <button
            class="button"
            title={`${TEST_GAMES} games`}
            disabled={!!task}
            onClick={() => start('test')}
          >
            <FlaskConical /> Test
          </button>
          <LevelSelect
            value={level}
            onChange={(next) => (storedLevel.write(next), setLevel(next))}
          />
          <button class="button" aria-pressed={showsReference} onClick={toggleReference}>
            <BookOpen /> <span>Reference</span>
          </button>
        </div>
        <div
          class="results-part stack"
          tabIndex={0}
          role="group"
          aria-label="Results and reference"
        >
          {task && (
            <div class="row">
              <p class="grow" role="status">
                {labText(progressOf(task, bot.language))}
              </p>
              <button class="button" onClick={stop}>
                <Square /> Stop
              </button>
            </div>
          )}
          <ErrorLine error={trials.error.value} />
          {showsReference ? <Reference language={bot.language} /> : <Results trials={trials} />}
        </div>
        <Entering doubt={doubt} />
      </main>
    </div>
  );
}

function progressOf(
  task: 'starting' | 'running' | 'testing',
  language: 'python' | 'javascript',
): LabMessage {
  if (task === 'starting') return { key: `starting-${language}` };
  return {
    key: task,
    game: Math.min(TEST_GAMES, trials.tested.value.length + 1),
    count: TEST_GAMES,
  };
}
