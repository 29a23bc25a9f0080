import { Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { botName } from '../../shared/bots/bot.ts';
import { shownName } from '../../shared/players/shown-names.ts';
import { faultOf } from '../../shared/referee/match.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { download } from '../browser/download.ts';
import { fileNameOf } from '../sandbox/bot-file.ts';
import { GameButtons, GameView } from '../sandbox/GameView.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { tRich } from '../ui/text.ts';
import type { Marking } from './marking.ts';
import { idOf, isBot, type Mark, type MarkedBot } from './plan.ts';
import { contestText } from './sentences.ts';

/** A file that the host added has its extension in its name already. */
export function sourceFileName(bot: MarkedBot): string {
  return bot.source === undefined ? fileNameOf(bot) : bot.name;
}

/** A bot's source, as text. */
export function Source({
  bot,
  load,
}: {
  readonly bot: MarkedBot;
  readonly load: () => Promise<string>;
}): JSX.Element {
  const [source, setSource] = useState<string | null>(null);
  const { attempt, error } = useAttempt();
  useEffect(() => attempt(async () => setSource(await load())), []);
  if (source === null)
    return error ? <ErrorLine error={error} /> : <p class="hint">{t('Loading…')}</p>;
  return (
    <>
      <pre class="bot-text source" tabIndex={0} translate={false}>
        {source}
      </pre>
      <button class="button" onClick={() => download(sourceFileName(bot), source)}>
        <Download /> {tIn('a bot’s source', 'Download it')}
      </button>
    </>
  );
}

const TABS = [
  ['games', t('Games')],
  ['source', tIn('a bot’s code', 'Source')],
] as const;

interface Props {
  readonly marking: Marking;
  readonly mark: Mark;
  readonly onRemove: () => void;
  readonly onClose: () => void;
}

/** One bot's games and source, for the host. */
export function BotDialog({ marking, mark, onRemove, onClose }: Props): JSX.Element {
  const { of: bot, games } = mark;
  const [tab, setTab] = useState<'games' | 'source'>(games.length > 0 ? 'games' : 'source');
  const [chosen, choose] = useState(
    games.find(({ game, side }) => faultOf(game, side)) ?? games.at(0),
  );
  const opponents = [...new Set(games.map(({ opponent }) => opponent))];
  const entry = marking.entries.value.find(({ id }) => id === bot.id);
  return (
    <Dialog title={bot.name} wide onClose={onClose}>
      <div class="stack">
        {games.length > 0 && (
          <Segmented label={t('Show')} options={TABS} value={tab} onChange={setTab} />
        )}
        {tab === 'games' ? (
          <div class="bot-games">
            <div class="stack">
              {opponents.map((each) => {
                const against = games.filter(({ opponent }) => opponent === each);
                const name = isBot(each) ? each.name : shownName(botName(each));
                return (
                  <div key={idOf(each)}>
                    <p class="hint">{tRich('Against {name}', { name: <bdi>{name}</bdi> })}</p>
                    <GameButtons
                      games={against}
                      chosen={chosen?.game ?? null}
                      onChoose={(at) => choose(against[at])}
                    />
                  </div>
                );
              })}
            </div>
            {chosen && <GameView game={chosen.game} side={chosen.side} />}
          </div>
        ) : (
          <>
            <p class="hint">
              {contestText(
                entry ? { key: 'handed-in-at', time: entry.handedInAt } : { key: 'added-file' },
              )}
            </p>
            <Source bot={bot} load={() => marking.sourceOf(bot)} />
            <button class="button" onClick={onRemove}>
              <Trash2 /> {t('Remove it from the contest')}
            </button>
          </>
        )}
      </div>
    </Dialog>
  );
}
