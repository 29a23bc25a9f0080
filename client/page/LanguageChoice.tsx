import { Languages } from 'lucide-preact';
import type { JSX } from 'preact';
import { LANGUAGE, LANGUAGE_NAMES } from '../../shared/text/language.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import { t } from '../../shared/text/translate.ts';
import { changeLanguage } from '../browser/language.ts';
import { isServerReachable } from '../browser/missing-parts.ts';
import { ErrorLine, useAttempt } from '../ui/Form.tsx';

/** Buttons, and not a list, in which an arrow key would choose the next language and reload the page. */
export function LanguageChoice(): JSX.Element {
  const { attempt, error } = useAttempt();
  const choose = async (code: string): Promise<void> => {
    if (!(await isServerReachable())) throw new Refusal('unavailable', { key: 'unreachable' });
    changeLanguage(code);
  };
  return (
    <details
      class="languages"
      onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}
    >
      <summary class="button quiet">
        <Languages /> {t('Language')}
      </summary>
      <div class="menu">
        {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
          <button
            key={code}
            lang={code}
            class="button quiet"
            aria-current={code === LANGUAGE}
            onClick={() => attempt(() => choose(code))}
          >
            {name}
          </button>
        ))}
      </div>
      <ErrorLine error={error} />
      <p class="hint">
        {t('The translations are model-translated, and no native speaker has checked them.')}
      </p>
    </details>
  );
}
