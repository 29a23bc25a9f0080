import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTyping, useWindowEvent } from './hooks.ts';
import { keyName } from './key-name.ts';

/**
 * Keys are named as `keyName` names them. `run` gets the index of the key that was pressed. A
 * shortcut without `run` is handled elsewhere, and only listed.
 */
export type Shortcut = readonly [
  description: string,
  keys: readonly string[],
  run?: (index: number) => void,
];

interface Group {
  title: string;
  shortcuts: readonly Shortcut[];
}

/** The shortcuts of the components that are mounted. */
export const activeGroups = new Set<Group>();

let keyboard = false;
addEventListener('keydown', () => (keyboard = true), true);
addEventListener('pointerdown', () => (keyboard = false), true);

export function usesKeyboard(): boolean {
  return keyboard;
}

/**
 * Binds shortcuts, and lists them under `?`, while the component is mounted. They do not fire in
 * fields or dialogs.
 */
export function useShortcuts(title: string, shortcuts: readonly Shortcut[]): void {
  const { current: group } = useRef({ title, shortcuts });
  group.shortcuts = shortcuts;
  useLayoutEffect(() => {
    activeGroups.add(group);
    return () => activeGroups.delete(group);
  }, []);
  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    for (const [, keys, run] of shortcuts) {
      const index = keys.indexOf(keyName(event));
      if (!run || index < 0) continue;
      event.preventDefault();
      run(index);
    }
  });
}
