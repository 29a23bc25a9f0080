import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { makeContestUrl } from '../../shared/protocol/address.ts';
import type { ContestView } from '../../shared/protocol/contests.ts';
import type { RequestOptions } from '../../shared/protocol/requests.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { requestAsPlayer } from '../api/player.ts';
import { useReachableRoot } from '../api/reachable-root.ts';
import { ProjectorButton } from '../page/projector.tsx';
import { ScanOrType } from '../page/ScanOrType.tsx';
import { useTitle } from '../page/title.ts';
import { readBotFile } from '../sandbox/bot-file.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';
import { useClosable, useDroppedFiles } from '../ui/hooks.ts';
import { toError } from '../ui/text.ts';
import { BotDialog } from './BotDialog.tsx';
import { Marking } from './marking.ts';
import { MarkingCard } from './MarkingCard.tsx';
import { MarksTable } from './MarksTable.tsx';
import { Outcomes } from './Outcomes.tsx';
import type { MarkedBot } from './plan.ts';
import { contestText, shownContestName } from './sentences.ts';

interface Props {
  readonly view: ContestView;
  /** Whether to show only the code, large. */
  readonly isProjecting: boolean;
  readonly onChange: (view: ContestView) => void;
}

export function HostPage({ view, isProjecting, onChange }: Props): JSX.Element {
  const { id, code, open, expiresAt } = view;
  const name = shownContestName(view.name);
  const [, navigate] = useLocation();
  const root = useReachableRoot();
  const marking = useClosable(() => new Marking(id, view.entries));
  const [chosen, choose] = useState<string | null>(null);
  const [removing, setRemoving] = useState<MarkedBot | 'contest' | null>(null);
  const [refusedFiles, setRefusedFiles] = useState<readonly Error[]>([]);
  const { attempt, busy, error } = useAttempt();
  useTitle(name);
  useEffect(() => void (marking.entries.value = view.entries), [view]);

  const change = (path: string, options: RequestOptions): void =>
    attempt(async () => onChange(await requestAsPlayer(`contests/${id}${path}`, options)));
  /** A file that is refused does not keep out the others. */
  const addFiles = async (files: readonly File[]): Promise<void> => {
    const refused: Error[] = [];
    for (const file of files)
      await readBotFile(file).then(
        (bot) => marking.addFile(bot),
        (failure: unknown) => refused.push(toError(failure)),
      );
    setRefusedFiles(refused);
  };
  const removeBot = (bot: MarkedBot): void =>
    bot.source === undefined
      ? change(`/entries/${bot.id}`, { method: 'DELETE' })
      : marking.removeFile(bot.id);
  const removeContest = async (): Promise<void> => {
    await requestAsPlayer(`contests/${id}`, { method: 'DELETE' });
    await Marking.forget(id).catch(() => undefined);
    navigate('/bots', { replace: true });
  };
  useDroppedFiles((files) => void addFiles(files));

  const marks = marking.marks.value;
  const mark = marks.find(({ of }) => of.id === chosen);
  if (!marking.isLoaded.value) return <main />;
  const title = (
    <div class="arena-title">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <span class="hint">
        {t('{count, plural, one {# bot} other {# bots}}', { count: marks.length })}
      </span>
      {open && <ProjectorButton />}
    </div>
  );
  const codeToScan = open && root && (
    <ScanOrType root={root} link={makeContestUrl({ root, id })} code={code} />
  );
  if (isProjecting) {
    return (
      <main class="stage">
        {title}
        <div class="card how-to-join">{codeToScan}</div>
      </main>
    );
  }
  return (
    <main class="for-host">
      {title}
      <div class="own-part stack">
        <section class="card" aria-label={t('Handing in')} aria-busy={busy}>
          {!open && <p>{t('The contest is closed, so it takes no more entries.')}</p>}
          {codeToScan}
          <button class="button" onClick={() => change('', { body: { open: !open } })}>
            {open ? t('Close the contest') : tIn('a contest', 'Open it again')}
          </button>
          <ErrorLine error={error} />
        </section>
        {marks.length > 0 && <MarkingCard marking={marking} />}
      </div>
      <div class="stage stack">
        {marks.length > 0 && <Outcomes marking={marking} />}
        <section class="card" aria-label={tIn('of a contest', 'Entries')}>
          {marks.length > 0 ? (
            <>
              <MarksTable marks={marks} onChoose={choose} />
              <p class="hint">
                {t(
                  'Press a name for its games and source. A fault is a game in which the bot crashed, took too long or broke the rules. Beside each score is its 95% interval.',
                )}
              </p>
            </>
          ) : (
            <p>
              {t(
                'Nobody has handed in yet. Pupils type the code, write a bot in the lab, and press Hand in.',
              )}
            </p>
          )}
          <div class="toolbar">
            <FileButton multiple onFiles={(files) => void addFiles(files)}>
              <FolderOpen /> {t('Add .py or .js files')}
            </FileButton>
          </div>
          {refusedFiles.map((refusal, at) => (
            <ErrorLine key={at} error={refusal} />
          ))}
        </section>
        <div class="row">
          <p class="hint grow">{contestText({ key: 'kept-until', time: expiresAt })}</p>
          <button class="button quiet" onClick={() => setRemoving('contest')}>
            {tIn('a contest', 'Remove it now')}
          </button>
        </div>
      </div>
      {mark && (
        <BotDialog
          marking={marking}
          mark={mark}
          onRemove={() => (choose(null), setRemoving(mark.of))}
          onClose={() => choose(null)}
        />
      )}
      {removing && (
        <Confirm
          title={
            removing === 'contest'
              ? t('Remove the contest?')
              : t('Remove {name}?', { name: removing.name })
          }
          action={t('Remove it')}
          onConfirm={() => (removing === 'contest' ? attempt(removeContest) : removeBot(removing))}
          onClose={() => setRemoving(null)}
        >
          {removing === 'contest'
            ? t('Every entry and mark goes with it, for good.')
            : t('Its games go with it. It can be handed in again while the contest is open.')}
        </Confirm>
      )}
    </main>
  );
}
