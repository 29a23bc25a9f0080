import { Code, Grid3x3, type LucideIcon, Puzzle, Trophy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Link, useLocation, useSearch } from 'wouter-preact';
import { t } from '../../shared/text/translate.ts';
import { lazyComponent } from '../browser/lazy-loading.tsx';

const NewArenaDialog = lazyComponent(
  async () => (await import('../arena/NewArenaDialog.tsx')).NewArenaDialog,
);

/** Tiles for puzzles, solo mode, bots and arenas. */
export function Activities(): JSX.Element {
  const [, navigate] = useLocation();
  const isHosting = useSearch() === 'arena';
  return (
    <section class="home-tiles" aria-label={t('More to do')}>
      <Link href="/puzzles" class="home-tile">
        <Tile icon={Puzzle} title={t('Puzzles')}>
          {t('Learn one tactic at a time')}
        </Tile>
      </Link>
      <Link href="/solo" class="home-tile">
        <Tile icon={Grid3x3} title={t('Solo Life')}>
          {t('Conway’s rules, on a grid or a plane')}
        </Tile>
      </Link>
      <Link href="/bots" class="home-tile">
        <Tile icon={Code} title={t('Bot lab')}>
          {t('Write a bot in Python or JavaScript')}
        </Tile>
      </Link>
      <button class="home-tile" onClick={() => navigate('/?arena', { replace: true })}>
        <Tile icon={Trophy} title={t('Host an arena')}>
          {t('For a class, a club or a party')}
        </Tile>
      </button>
      {isHosting && <NewArenaDialog onClose={() => navigate('/', { replace: true })} />}
    </section>
  );
}

interface Props {
  readonly icon: LucideIcon;
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The inside of a link or a button of the class `home-tile`. */
export function Tile({ icon: Icon, title, children }: Props): JSX.Element {
  return (
    <>
      <Icon /> <b>{title}</b> <span class="hint">{children}</span>
    </>
  );
}
