import { expect, test } from 'vitest';
import { quickDraft } from '../../shared/bots/search.ts';
import { simulate, wake } from '../../shared/index.ts';
import { cellsOf, otherSide, rowsOf } from '../../shared/life/board.ts';
import { randomSeed, seededRandom } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { parseSettings } from '../../shared/match/settings.ts';
import { Conversation } from '../../shared/referee/line-protocol.ts';

test.for([
  ['blue', {}],
  ['orange', { edges: 'wrap', scoring: 'population' }],
  ['orange', { width: 9, height: 8, generations: 3 }],
])('requests give %s what the JavaScript kit gives, under %j', ([side, chosen]) => {
  const random = seededRandom(5);
  const settings = parseSettings({ mode: 'campaign', rounds: 12, ...chosen });
  for (let position = emptyPosition(settings); position.round < settings.rounds;) {
    const turn = makeTurn(settings, position, side);
    const own = quickDraft(turn, random);
    const enemy = quickDraft(makeTurn(settings, position, otherSide(side)), random);
    const conversation = new Conversation(turn, 1);
    const seed = randomSeed(random);
    const reply = ({ score, live }) =>
      `score ${score.blue} ${score.orange} live ${live.blue} ${live.orange}\n`;
    const drafts = `${own.join(' ')} against ${enemy.join(' ')}`;
    const end = simulate(turn, own, enemy, seed);

    expect(conversation.replyTo('simulate')).toBe(reply(simulate(turn, [])));
    expect(conversation.replyTo(`simulate ${own.join(' ')}\r`)).toBe(reply(simulate(turn, own)));
    expect(conversation.replyTo(`simulate ${drafts}`)).toBe(reply(simulate(turn, own, enemy)));
    expect(conversation.replyTo(`simulate ${drafts} seed ${seed}\r`)).toBe(reply(end));
    expect(conversation.replyTo(`boards ${drafts} seed ${seed}`)).toBe(
      `board ${rowsOf(end.board).join(' ')} territory ${rowsOf(end.territory).join(' ')}\n`,
    );
    const alone = simulate({ ...turn, position: emptyPosition(settings) }, own);
    expect(wake(turn, own)).toEqual(cellsOf(alone.territory, side));
    expect(conversation.replyTo(`wake ${own.join(' ')}`)).toBe(
      `${['wake', ...wake(turn, own)].join(' ')}\n`,
    );
    position = end;
  }
});

test.for([
  ['simulate 24,0', 'illegal (24,0) is outside your home zone (columns 0 to 22).\n'],
  ['simulate 1,1 1,1', 'illegal (1,1) is listed twice.\n'],
  ['simulate against 1,1', expect.stringMatching(/^illegal For the enemy: \(1,1\) is outside/)],
  ['simulate 1,1 oops', expect.stringMatching(/^illegal .*"oops".*\n$/)],
  ['1,1 2,2', null],
  ['simulated', null],
  ['', null],
])('the line %j is answered with %j', ([line, reply]) => {
  const settings = parseSettings({});
  const turn = makeTurn(settings, emptyPosition(settings), 'blue');
  expect(new Conversation(turn, 1).replyTo(line)).toEqual(reply);
});
