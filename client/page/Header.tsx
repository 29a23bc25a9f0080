import './header.css';
import { CircleHelp, Menu as MenuIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { lazyPart } from '../browser/lazy-part.tsx';
import { heldSeats } from '../browser/player.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import icon from './icon.svg';
import { Menu } from './Menu.tsx';

const HowToPlay = lazyPart(async () =>
  canRunEngine()
    ? (await import('../help/Tutorial.tsx')).Tutorial
    : (await import('../help/RulesAlone.tsx')).RulesAlone,
);
const ShortcutsDialog = lazyPart(
  async () => (await import('../help/ShortcutsDialog.tsx')).ShortcutsDialog,
);
const LeftMatch = lazyPart(async () => (await import('./LeftMatch.tsx')).LeftMatch);

export function Header({ children }: { readonly children?: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState<'help' | 'shortcuts' | 'menu' | null>(null);
  const [path] = useLocation();
  const seats = heldSeats.value ?? [];
  const close = (): void => setOpen(null);
  useShortcuts('Anywhere', [
    ['How to play', ['H'], () => setOpen('help')],
    ['This list', ['?'], () => setOpen('shortcuts')],
  ]);
  return (
    <header class="header">
      <Link href="/" class="brand">
        <img src={icon} alt="" width={22} height={22} />
        <span>P2life</span>
      </Link>
      {path !== '/' && seats.length > 0 && <LeftMatch seats={seats} />}
      {children}
      <button
        class={children ? 'button quiet shrinks' : 'button quiet'}
        onClick={() => setOpen('help')}
      >
        <CircleHelp /> <span>How to play</span>
      </button>
      <button class="button quiet shrinks" aria-haspopup="dialog" onClick={() => setOpen('menu')}>
        <MenuIcon /> <span>Menu</span>
      </button>
      {open === 'help' && <HowToPlay onClose={close} />}
      {open === 'shortcuts' && <ShortcutsDialog onClose={close} />}
      {open === 'menu' && <Menu onShortcuts={() => setOpen('shortcuts')} onClose={close} />}
    </header>
  );
}
