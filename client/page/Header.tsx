import { signal } from '@preact/signals';
import { CircleHelp, Menu as MenuIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { t, tIn } from '../../shared/text/translate.ts';
import { challenges, ownSeats, player } from '../api/player.ts';
import { site } from '../api/site.ts';
import { installOffer } from '../browser/app.ts';
import { lazyComponent } from '../browser/lazy-loading.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import icon from './icon.svg';
import { LanguageChoice } from './LanguageChoice.tsx';
import { reportableNames } from './reportable-names.ts';
import { SiteNotice } from './SiteNotice.tsx';

const HowToPlay = lazyComponent(async () =>
  canRunEngine()
    ? (await import('../help/Tutorial.tsx')).Tutorial
    : (await import('../help/RulesDialog.tsx')).RulesDialog,
);
const ShortcutsDialog = lazyComponent(
  async () => (await import('../help/ShortcutsDialog.tsx')).ShortcutsDialog,
);
const MatchReminder = lazyComponent(
  async () => (await import('./MatchReminder.tsx')).MatchReminder,
);
const NextChallenge = lazyComponent(
  async () => (await import('./ChallengeBanner.tsx')).NextChallenge,
);
const ReportDialog = lazyComponent(async () => (await import('./ReportDialog.tsx')).ReportDialog);

type HeaderDialog = 'help' | 'shortcuts' | 'menu' | 'report';

/**
 * The open dialog and the path that it was opened at. It outlives the header, because a screen that
 * finishes loading replaces its header.
 */
const opened = signal<{ dialog: HeaderDialog; path: string } | null>(null);
const close = (): void => void (opened.value = null);

export function Header({ children }: { readonly children?: ComponentChildren }): JSX.Element {
  const [path] = useLocation();
  const seats = ownSeats.value ?? [];
  const open = opened.value?.path === path ? opened.value.dialog : null;
  const setOpen = (dialog: HeaderDialog): void => void (opened.value = { dialog, path });
  useEffect(() => {
    if (opened.peek()?.path !== path) close();
  }, [path]);
  useShortcuts(t('Anywhere'), [
    [t('How to play'), ['H'], () => setOpen('help')],
    [t('This list'), ['?'], () => setOpen('shortcuts')],
  ]);
  return (
    <header class="header">
      <Link href="/" class="brand">
        <img src={icon} alt="" width={22} height={22} />
        <span>P2life</span>
      </Link>
      {path !== '/' && seats.length > 0 && <MatchReminder seats={seats} />}
      {path !== '/' && challenges.value.length > 0 && <NextChallenge />}
      {children}
      <button
        class={children ? 'button quiet shrinks' : 'button quiet'}
        onClick={() => setOpen('help')}
      >
        <CircleHelp /> <span>{t('How to play')}</span>
      </button>
      <button class="button quiet shrinks" aria-haspopup="dialog" onClick={() => setOpen('menu')}>
        <MenuIcon /> <span>{t('Menu')}</span>
      </button>
      <SiteNotice />
      {open === 'report' && <ReportDialog onClose={close} />}
      {open === 'help' && <HowToPlay onClose={close} />}
      {open === 'shortcuts' && <ShortcutsDialog onClose={close} />}
      {open === 'menu' && <Menu onOpen={setOpen} onClose={close} />}
    </header>
  );
}

const LINKS = [
  ['/', tIn('the link to the home page', 'Play')],
  ['/puzzles', t('Puzzles')],
  ['/drill', t('Which is better?')],
  ['/analysis', t('Analysis board')],
  ['/solo', t('Solo Life')],
  ['/bots', t('Bot lab')],
  ['/?arena', t('Host an arena')],
  ['/leaderboard', t('Leaderboard')],
  ['/replay', t('Open a replay file')],
];

interface MenuProps {
  readonly onOpen: (dialog: HeaderDialog) => void;
  readonly onClose: () => void;
}

/** The navigation menu. */
function Menu({ onOpen, onClose }: MenuProps): JSX.Element {
  const [here] = useLocation();
  const own =
    player.value !== null
      ? ['/me', t('Your matches and devices')]
      : ['/link', t('I play on another device')];
  const install = (): void => {
    void installOffer.value?.prompt();
    // A browser's offer can be used only once.
    installOffer.value = null;
    onClose();
  };
  return (
    <Dialog title={t('Menu')} corner onClose={onClose}>
      <nav class="menu" aria-label={t('Everywhere')} onClick={onClose}>
        {[...LINKS, own, ['/about', t('About and privacy')]].map(([path, name]) => (
          <Link key={path} href={path} class="button quiet" aria-current={path === here && 'page'}>
            {name}
          </Link>
        ))}
      </nav>
      <div class="menu">
        {installOffer.value && (
          <button class="button quiet" onClick={install}>
            {t('Install the app')}
          </button>
        )}
        {site.value?.hasOwnerPage && reportableNames.value.length > 0 && (
          <button class="button quiet" onClick={() => onOpen('report')}>
            {t('Report a name')}
          </button>
        )}
        <span class="for-mouse">
          <button class="button quiet" onClick={() => onOpen('shortcuts')}>
            {t('Keyboard shortcuts')}
          </button>
        </span>
        <LanguageChoice />
      </div>
    </Dialog>
  );
}
