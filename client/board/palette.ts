import type { BySide } from '../../shared/life/board.ts';

export interface Palette extends BySide<string> {
  readonly board: string;
  readonly grid: string;
  readonly text: string;
  readonly muted: string;
  readonly danger: string;
  readonly accent: string;
  readonly font: string;
}

/** The page's own colour tokens, so that the canvas follows the theme. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const token = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    blue: token('blue'),
    orange: token('orange'),
    board: token('board'),
    grid: token('grid'),
    text: token('text'),
    muted: token('muted'),
    danger: token('danger'),
    accent: token('accent'),
    font: style.fontFamily,
  };
}
