interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly shiftKey: boolean;
}

/** `Process` is what an input method, such as Korean's, gives for any key. */
const NOT_LATIN = /[^\p{scx=Latin}\p{scx=Common}]|^Process$/u;

/** What these keys of a US keyboard give, without Shift and with it. */
const PUNCTUATION: Partial<Record<string, string>> = {
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Minus: '-_',
  Equal: '=+',
};

/**
 * On a Latin layout this is the character typed. On any other, it is the character of that key on a
 * US keyboard.
 */
function latinKey({ key, code, shiftKey }: KeyPress): string {
  if (!NOT_LATIN.test(key)) return key;
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? PUNCTUATION[code]?.[shiftKey ? 1 : 0] ?? key;
}

/** A name such as `R`, `Escape` or `Ctrl+Shift+Z`. Cmd counts as Ctrl. */
export function keyName(press: KeyPress): string {
  const { ctrlKey, metaKey, shiftKey } = press;
  const modifiers = ctrlKey || metaKey ? (shiftKey ? 'Ctrl+Shift+' : 'Ctrl+') : '';
  const key = latinKey(press);
  return modifiers + (key.length === 1 ? key.toUpperCase() : key);
}
