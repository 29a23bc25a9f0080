/** "1 cell", "1,200 cells". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Drops what could steer a terminal or reorder nearby text: controls and direction overrides. */
export function plainText(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
}

/** With a true minus, which a screen reader says. */
export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
