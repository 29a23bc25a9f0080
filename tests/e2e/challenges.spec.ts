import { LIVELY } from '../support/openings.ts';
import { asPlayer, expect, test, whileTimePasses } from './fixtures.ts';
import { inspectBoth } from './inspect.ts';

test('a challenge from the home page reaches someone in another match, who accepts it', async ({
  site,
  arrive,
}) => {
  await site.players('ada', 'bob');
  const bob = await arrive(site.root, asPlayer('bob'));
  await bob.press('Play the computer');
  await expect(bob.budget).toBeVisible();
  const ada = await arrive(site.root, asPlayer('ada'));
  await expect(ada.page.getByRole('region', { name: 'Play again' })).toContainText('bob here');
  await inspectBoth(ada, 'home-opponents');
  await ada.press('Challenge bob');
  await ada.page.getByLabel('Rated').last().check();
  await inspectBoth(ada, 'challenge-dialog');
  await ada.press('Send the challenge');
  await expect(ada.status).toContainText('bob has your challenge.');
  await inspectBoth(ada, 'challenge-sent');

  await expect(bob.page.getByRole('alert')).toContainText('ada challenges you. Rated · live');
  await inspectBoth(bob, 'challenge-received');
  await bob.press('Accept');
  for (const person of [ada, bob]) await whileTimePasses(site, person.page.getByRole('timer'));
  await expect(bob.page.getByRole('alert')).toBeHidden();
});

test('a challenge from a profile is declined, and its sender is then refused', async ({
  site,
  arrive,
}) => {
  const ids = await site.players('ada', 'bob');
  const ada = await arrive(`${site.root}players/${ids.bob}`, asPlayer('ada'));
  const send = async () => {
    await ada.press('Challenge bob');
    await ada.page.getByText('3 days').click();
    await ada.press('Send the challenge');
  };
  await send();
  const bob = await arrive(site.root, asPlayer('bob'));
  await expect(bob.page.getByRole('alert')).toContainText('3 days a round');
  await inspectBoth(bob, 'home-challenged');
  await bob.page.goto(ada.page.url());
  await expect(bob.page.getByRole('heading', { name: 'ada challenges you' })).toBeVisible();
  await inspectBoth(bob, 'challenge-room');
  await bob.press('Decline');
  await expect(ada.page.getByRole('heading')).toHaveText('bob declined the challenge');

  await bob.page.goto(`${site.root}players/${ids.ada}`);
  await bob.page.getByLabel('Refuse challenges from ada').click();
  await expect(bob.page.getByLabel('Refuse challenges from ada')).toBeChecked();
  await inspectBoth(bob, 'profile');
  await bob.goByMenu('Your matches and devices');
  await expect(bob.page.getByLabel('Refuse challenges from ada')).toBeChecked();
  await inspectBoth(bob, 'own-page');
  await ada.page.goBack();
  await send();
  await expect(ada.page.getByRole('alert')).toHaveText('bob is not taking challenges.');
});

test('a match that ended by days waits at the top of home, with no score, until it is seen', async ({
  site,
  arrive,
}) => {
  await site.players('ada', 'bob');
  const room = await site.createRoom({ days: 1, generations: 10 });
  await site.visit(room, 'blue', 'ada', (ada) => ada.place(LIVELY.blue, true));
  await site.visit(room, 'orange', 'bob', (bob) => bob.place(LIVELY.orange, true));
  const ada = await arrive(site.root, asPlayer('ada'));
  const waiting = ada.page.getByRole('link', { name: /It ended while you were away/ });
  await expect(waiting).toBeVisible();
  await expect(ada.page.getByText('You won by resignation')).toBeVisible();
  await expect(ada.page.getByRole('main')).not.toContainText(/You (won|lost) \d|A draw/);
  await inspectBoth(ada, 'home-ended');
  await waiting.click();
  await expect(ada.button(/^Challenge/)).toBeVisible();
  await inspectBoth(ada, 'result-challenge');
  await site.clock.advance(2000);
  await ada.page.goBack();
  await expect(ada.page.getByRole('main')).toContainText(/You (won|lost) \d|A draw/);
  await expect(waiting).toBeHidden();
});

test('a deleted opponent is offered neither a rematch nor a challenge', async ({
  site,
  arrive,
}) => {
  const room = await site.resignedMatch({}, ['ada', 'bob']);
  await site.as('bob').delete('me');
  const ada = await arrive(site.urlOf(room), asPlayer('ada'));
  await expect(ada.result).toContainText('Former player');
  await expect(ada.result.getByRole('button')).toHaveCount(0);
});
