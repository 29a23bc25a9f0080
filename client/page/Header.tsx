import './header.css';
import { CircleHelp, Menu as MenuIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { canRunEngine } from '../../shared/life/kernel.ts';
import { lazyPart } from '../browser/lazy-part.tsx';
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

export function Header({ children }: { readonly children?: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState<'help' | 'shortcuts' | 'menu' | null>(null);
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
