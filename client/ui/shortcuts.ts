import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTyping, useWindowEvent } from './hooks.ts';
import { keyName } from './key-name.ts';

/**
 * Keys are named as by `keyName`. `run` is told which of them was pressed. Without it the keys are
 * only listed, as something else handles them.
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

/** The shortcuts that work just now. */
export const activeGroups = new Set<Group>();

let keyboard = false;
addEventListener('keydown', () => (keyboard = true), true);
addEventListener('pointerdown', () => (keyboard = false), true);

export function usesKeyboard(): boolean {
  return keyboard;
}

/** Runs shortcuts, and lists them under `?`, for as long as the component lives. Typing is left alone. */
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
