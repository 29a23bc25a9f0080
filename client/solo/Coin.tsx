import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { randomBelow } from '../../shared/life/random.ts';
import { check, wholeNumber } from '../../shared/text/check.ts';
import { t } from '../../shared/text/translate.ts';
import { halfWidth } from '../../shared/text/words.ts';
import { IconButton } from '../ui/IconButton.tsx';
import type { SoloSession } from './session.ts';

const LARGEST_SEED = 2 ** 32 - 1;

/** A new seed is kept short, so that it can be read out. */
const ROLLED_SEEDS = 1_000_000;

/** The seed of the coin that decides a birth which both sides claim. */
export function Coin({ session }: { readonly session: SoloSession }): JSX.Element {
  const { seed = 0 } = session.setup.value;
  const choose = async (wanted: number): Promise<void> => {
    const next = check(wholeNumber(0, LARGEST_SEED), wanted, t('The seed'));
    await session.change((worker, page) => worker.setSeed(page, next));
  };
  return (
    <div class="row coin">
      <label class="row grow hint">
        {t('The coin’s seed')}
        <input
          class="grow"
          inputMode="numeric"
          size={6}
          key={seed}
          defaultValue={String(seed)}
          onChange={({ currentTarget }) => {
            const typed = Number(halfWidth(currentTarget.value));
            session.report(choose(typed));
            // A seed that is taken makes a new field. One that is refused must not stay in this one.
            currentTarget.value = String(seed);
          }}
        />
      </label>
      <IconButton
        icon={Dices}
        label={t('Roll a new seed')}
        onClick={() => session.report(choose(1 + randomBelow(Math.random, ROLLED_SEEDS)))}
      />
    </div>
  );
}
