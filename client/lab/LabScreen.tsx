import { BookOpen, FlaskConical, Play, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { type Level, LEVELS } from '../../shared/bots/bot.ts';
import type { Language } from '../../shared/protocol/contests.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { lastHandIn } from '../api/contests.ts';
import { storedValue } from '../browser/storage.ts';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { Header } from '../page/Header.tsx';
import { useTitle } from '../page/title.ts';
import { faultText } from '../sandbox/fault-text.ts';
import { ErrorLine } from '../ui/Form.tsx';
import { BotTools } from './BotTools.tsx';
import { Editor } from './Editor.tsx';
import { Entering } from './Entering.tsx';
import { Reference } from './Reference.tsx';
import { Results } from './Results.tsx';
import { changeBot, isUnsaved, openBot } from './saved-bots.ts';
import { type LabMessage, labText } from './sentences.ts';
import { type Task, TEST_GAMES, Trials } from './trials.ts';

const storedLevel = storedValue('lab-level', z.enum(LEVELS));

/** It outlives the screen, so that the results are still there on coming back from a review. */
const trials = new Trials();

export function LabScreen(): JSX.Element {
  const bot = openBot.value;
  const [task, shown] = [trials.task.value, trials.shown.value];
  const [level, setLevel] = useState<Level>(storedLevel.read() ?? 'easy');
  const [showsReference, setShowsReference] = useState(shown === null);
  // On a phone, a pupil who has a contest's code finds Hand in above the long reference.
  const [hasContest] = useState(() => lastHandIn().code !== '');
  const controls = useRef<HTMLDivElement>(null);
  useTitle(t('Bot lab'));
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
        <h1 class="unseen">{t('Bot lab')}</h1>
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
            message={fault && shown ? faultText(shown.bot.name, fault) : undefined}
            onChange={(source) => changeBot(bot.id, { source })}
            onRun={() => start('run')}
          />
        </div>
        <div ref={controls} class="run-tools row">
          <button
            class="button primary"
            title={t('Ctrl+Enter')}
            disabled={!!task}
            onClick={() => start('run')}
          >
            <Play /> {tIn('a button that runs a bot', 'Run')}
          </button>
          <button
            class="button"
            title={t('{count, plural, one {# game} other {# games}}', { count: TEST_GAMES })}
            disabled={!!task}
            onClick={() => start('test')}
          >
            <FlaskConical /> {tIn('a button that tests a bot', 'Test')}
          </button>
          <LevelSelect
            value={level}
            onChange={(next) => (storedLevel.write(next), setLevel(next))}
          />
          <button class="button" aria-pressed={showsReference} onClick={toggleReference}>
            <BookOpen /> <span>{t('Reference')}</span>
          </button>
        </div>
        {hasContest && <Entering doubt={doubt} />}
        <div
          class="results-part stack"
          tabIndex={0}
          role="group"
          aria-label={t('Results and reference')}
        >
          {task && (
            <div class="row">
              <p class="grow" role="status">
                {labText(progressOf(task, bot.language))}
              </p>
              <button class="button" onClick={stop}>
                <Square /> {t('Stop')}
              </button>
            </div>
          )}
          <ErrorLine error={trials.error.value} />
          {showsReference ? <Reference language={bot.language} /> : <Results trials={trials} />}
        </div>
        {!hasContest && <Entering doubt={doubt} />}
      </main>
    </div>
  );
}

function progressOf(task: Task, language: Language): LabMessage {
  if (task === 'starting') return { key: `starting-${language}` };
  return {
    key: task,
    game: Math.min(TEST_GAMES, trials.tested.value.length + 1),
    count: TEST_GAMES,
  };
}
