import { t } from '../../shared/text/translate.ts';

/** The server stores the default name in English. This shows it in the reader's language. */
export function shownArenaName(name: string): string {
  return name === 'Arena' ? t('Arena') : name;
}
