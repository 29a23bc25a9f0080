import { Bot, CalendarDays, Eye, Settings2, Users, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { levelNumber } from '../../shared/bots/bot.ts';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { SHORT_ROUNDS } from '../../shared/match/modes.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { nextLevel, suitedLevel } from '../../shared/players/ratings.ts';
import { t } from '../../shared/text/translate.ts';
import { player } from '../api/player.ts';
import { quickMatch, roomFor, useNewRoom } from '../api/rooms.ts';
import { lazyComponent } from '../browser/lazy-loading.tsx';
import { MODE_OPTIONS } from '../match/labels.ts';
import { LevelSelect } from '../match/LevelSelect.tsx';
import { isShuffledByDefault } from '../match/terms.ts';
import { JoinByCode } from '../page/JoinByCode.tsx';
import { StorageWarning } from '../page/StorageWarning.tsx';
import { CheckField } from '../ui/Fields.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { useIsSlow } from '../ui/hooks.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { rememberedChoices } from './choices.ts';
import { homeText } from './sentences.ts';
import { useBotMatch, useFriendMatch } from './start-match.ts';

const SettingsDialog = lazyComponent(
  async () => (await import('../match/SettingsDialog.tsx')).SettingsDialog,
);

/** The days per round of the "Play by days" button. The settings dialog offers other lengths. */
const DEFAULT_DAYS = 3;

/** The buttons that start or join a match. */
export function StartMenu(): JSX.Element {
  const [, navigate] = useLocation();
  const openRoom = useNewRoom();
  const playBot = useBotMatch();
  const playFriend = useFriendMatch();
  const { attempt, busy, error } = useAttempt();
  const slow = useIsSlow(busy);
  const feedback = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (slow || error) feedback.current?.scrollIntoView({ block: 'nearest' });
  }, [slow, error]);
  const [choosing, setChoosing] = useState(false);
  const [choices, setChoices] = useState(() => rememberedChoices.read() ?? {});
  const me = player.value;
  const { mode = 'campaign', level = nextLevel(me?.levelBeaten ?? 0), rated = false } = choices;
  const practice = !rated && choices.practice === true;
  const shuffled = !rated && (choices.shuffled ?? isShuffledByDefault(mode));
  const shortRounds = !rated && mode === 'campaign' && choices.shortRounds === true;
  const chosen = {
    settings: parseSettings({ mode, ...(shortRounds && SHORT_ROUNDS) }),
    rated,
    practice,
    shuffled,
  };
  const terms = roomFor(chosen);
  const suited =
    me && me.record.wins + me.rating.matches > 0 ? suitedLevel(me.rating, me.levelBeaten) : level;
  const choose = (change: Partial<typeof choices>): void => {
    rememberedChoices.write({ ...choices, ...change });
    setChoices({ ...choices, ...change });
  };

  return (
    <section class="card start-menu" aria-label={t('Start a match')} aria-busy={busy}>
      <StorageWarning />
      {!canRunEngine() && (
        <p class="hint">
          {t(
            'WebAssembly is turned off in this browser. Matches work, but the forecast, test runs, replays, puzzles, the lessons and solo mode need it.',
          )}
        </p>
      )}
      <button
        class="button primary large"
        onClick={() =>
          attempt(() =>
            rated ? openRoom({ ...terms, bots: { orange: level } }) : playBot(level, chosen),
          )
        }
      >
        <Bot /> {t('Play the computer')}
      </button>
      <p class="hint">
        {homeText(
          {
            key: rated ? 'bot-rated' : practice ? `practice-${mode}` : `bot-${mode}`,
            level: levelNumber(level),
            rounds: chosen.settings.rounds,
          },
          ...(shuffled ? [{ key: 'is-shuffled' } as const] : []),
        )}
      </p>
      <div class="pairs">
        <button class="button" onClick={() => attempt(() => playFriend(chosen))}>
          <Users /> {t('Play a friend')}
        </button>
        <button
          class="button"
          title={t('A rated Campaign against a stranger')}
          onClick={() => attempt(async () => navigate(`/r/${(await quickMatch()).id}`))}
        >
          <Zap /> {t('Quick match')}
        </button>
      </div>
      <div ref={feedback} hidden={!slow && error === null}>
        {slow && (
          <p class="hint" role="status">
            {t('Waiting for the server…')}
          </p>
        )}
        <ErrorLine error={error} />
      </div>
      <JoinByCode />
      <details>
        <summary>{t('Level, mode and more')}</summary>
        <div class="stack">
          <div class="row">
            <LevelSelect value={level} onChange={(picked) => choose({ level: picked })} />
            <CheckField
              label={t('Rated')}
              checked={rated}
              onChange={(on) =>
                choose({
                  rated: on,
                  practice: false,
                  mode: on ? 'campaign' : mode,
                  shuffled: undefined,
                  shortRounds: false,
                })
              }
            />
            <CheckField
              label={t('Practice')}
              checked={practice}
              onChange={(on) => choose({ practice: on, rated: false })}
            />
          </div>
          {levelNumber(suited) !== levelNumber(level) && (
            <button class="button quiet" onClick={() => choose({ level: suited })}>
              {t('Level {level} would suit you', { level: levelNumber(suited) })}
            </button>
          )}
          <Segmented
            label={t('Mode')}
            options={MODE_OPTIONS}
            value={mode}
            onChange={(picked) =>
              choose({ mode: picked, rated: rated && picked === 'campaign', shuffled: undefined })
            }
          />
          <div class="row">
            <CheckField
              label={t('Shuffled start')}
              checked={shuffled}
              onChange={(on) => choose({ shuffled: on, rated: false })}
            />
            {mode === 'campaign' && (
              <CheckField
                label={t('Ten short rounds')}
                checked={shortRounds}
                onChange={(on) => choose({ shortRounds: on, rated: false })}
              />
            )}
          </div>
          <div class="pairs">
            <button
              class="button"
              title={t(
                'Against a friend, with {days, plural, one {# day} other {# days}} a round',
                { days: DEFAULT_DAYS },
              )}
              onClick={() =>
                attempt(() =>
                  playFriend({
                    ...chosen,
                    settings: { ...chosen.settings, seconds: null },
                    days: DEFAULT_DAYS,
                  }),
                )
              }
            >
              <CalendarDays /> {t('Play by days')}
            </button>
            <button
              class="button"
              onClick={() =>
                attempt(() =>
                  openRoom({
                    ...roomFor({ settings: chosen.settings, shuffled }),
                    bots: { blue: level, orange: level },
                  }),
                )
              }
            >
              <Eye /> {t('Watch bots')}
            </button>
          </div>
          <button class="button" onClick={() => setChoosing(true)}>
            <Settings2 /> {t('Settings')}
          </button>
        </div>
      </details>
      {choosing && (
        <SettingsDialog
          purpose="room"
          initial={chosen}
          onChoose={(custom) => openRoom(roomFor(custom))}
          onClose={() => setChoosing(false)}
        />
      )}
    </section>
  );
}
