import { readFileSync } from 'node:fs';
import { expect } from './fixtures.ts';

export const example = (name) => readFileSync(`examples/bots/${name}`, 'utf8');

/** For a test that needs many games. It places one stamp, without a thought. */
export const QUICK_BOT = `import { legalSquares, shifted, STAMPS } from 'p2life';
export default (view) => (view.round > 1 ? [] : shifted(STAMPS[0].cells, ...legalSquares(view)[0]));`;

/** A site as a school reaches it: over plain HTTP, under a name that the browser does not trust. */
export const atSchool = (site) => site.root.replace(/localhost|127\.0\.0\.1/, 'life.test');

export const asFile = (name, source) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(source),
});

/** The bot lab, as someone works in it. */
export class Lab {
  constructor(person) {
    this.person = person;
    this.page = person.page;
    this.code = this.page.getByRole('textbox', { name: /The bot’s code/ });
    this.game = this.page.getByRole('region', { name: 'The game' });
    this.result = this.game.getByRole('status');
    this.rounds = this.game.getByRole('listitem');
  }

  async write(source) {
    await this.code.press('ControlOrMeta+a');
    await this.code.evaluate((code, source) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', source);
      code.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, source);
  }

  async openFile(name, source) {
    await this.person.press('New');
    await this.page.locator('input[type=file]').setInputFiles(asFile(name, source));
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }

  /** Presses a button that starts games, and waits for their end. */
  async play(button = 'Run') {
    await this.person.press(button);
    await expect(this.person.button('Run')).toBeEnabled({ timeout: 100_000 });
  }

  async handIn(name, code) {
    await this.person.press('Hand in');
    if (code) await this.page.getByLabel('The contest’s code').fill(code);
    await this.page.getByLabel('Your name').fill(name);
    await this.person.press('Hand it in');
  }
}

export async function downloaded(person, button) {
  const [download] = await Promise.all([
    person.page.waitForEvent('download'),
    person.press(button),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
