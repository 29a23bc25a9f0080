import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

/** Listens to the whole window for as long as the component lives. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (event: WindowEventMap[Name]): void => latest.current(event);
    addEventListener(name, relay);
    return () => removeEventListener(name, relay);
  }, [name]);
}

/** Calls `onText` for text that is pasted outside a field or a dialog. */
export function usePaste(onText: (text: string) => void): void {
  useWindowEvent('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (text && !isTyping(event)) onText(text);
  });
}

/** Whether an event belongs to a text field or a dialog rather than to the screen. */
export function isTyping({ target }: Event): boolean {
  // The focus leaves an open dialog when the button that had it disappears.
  if (document.querySelector('dialog[open]')) return true;
  const fields =
    'input:not([type=range], [type=checkbox]), textarea, select, dialog, [data-typing]';
  return target instanceof Element && target.closest(fields) !== null;
}

/** Calls `onDrop` for a file or text that is dropped anywhere on the page. */
export function useDrop(onDrop: (source: File | string) => void): void {
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => {
    const source = event.dataTransfer?.files.item(0) ?? event.dataTransfer?.getData('text');
    if (!source) return;
    event.preventDefault();
    onDrop(source);
  });
}

/** Calls `onFiles` for the files that are dropped anywhere on the page. */
export function useDroppedFiles(onFiles: (files: readonly File[]) => void): void {
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0) return;
    event.preventDefault();
    onFiles(files);
  });
}

/** An object that lives as long as the component, or until `key` changes, and is then closed. */
export function useClosable<T extends { close(): void }>(make: () => T, key?: unknown): T {
  const value = useMemo(make, [key]);
  useEffect(() => () => value.close(), [value]);
  return value;
}

const SLOW_MS = 2000;

/** Whether `waiting` has been true for long enough to tell the user about it. */
export function useIsSlow(waiting: boolean): boolean {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!waiting) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && slow;
}

/** Renders the component again every `ms`, and returns the number of ticks so far. */
export function useInterval(ms: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((before) => before + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return ticks;
}
