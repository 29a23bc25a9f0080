import { useEffect, useMemo, useRef, useState } from 'preact/hooks';

/** An object that lives as long as the component, or until `key` changes, and is then closed. */
export function useOwned<T extends { close(): void }>(make: () => T, key?: unknown): T {
  const owned = useMemo(make, [key]);
  useEffect(() => () => owned.close(), [owned]);
  return owned;
}

/** Renders the component again every `ms`. */
export function useTick(ms: number): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/** Keys are named like `r`, `ctrl+z` or `ctrl+shift+z`; Cmd counts as Ctrl. Typing is left alone. */
export function useShortcuts(actions: Partial<Record<string, () => void>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || isTyping(event)) return;
      const modifiers =
        event.ctrlKey || event.metaKey ? (event.shiftKey ? 'ctrl+shift+' : 'ctrl+') : '';
      const action = latest.current[modifiers + event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}

/** Whether an event belongs to a text field or a dialog rather than to the screen. */
export function isTyping({ target }: Event): boolean {
  const fields = 'input:not([type=range], [type=checkbox]), textarea, select, dialog';
  return target instanceof Element && target.closest(fields) !== null;
}
