import { expect, test } from 'vitest';
import { makeFragment, parseFragment } from '../../client/analysis/link.ts';
import {
  afterRun,
  afterSetUp,
  draftOf,
  newLine,
  newStudy,
  positionsIn,
  withDraft,
  withoutLine,
} from '../../client/analysis/study.ts';
import { rowsOf } from '../../shared/life/board.ts';
import { roundBoundaries } from '../../shared/match/replay.ts';
import { botMatch } from '../support/matches.ts';

const SMALL = { mode: 'campaign', width: 12, height: 8, rounds: 3, generations: 4, edges: 'wrap' };
const replay = botMatch({ blue: 'easy', orange: 'easy' }, 1, SMALL);
const { settings, rounds } = replay;
const boundaries = roundBoundaries(replay);
const studyAt = (at) => newStudy(newLine(settings, boundaries[0], rounds), 'blue', at);

test('running a line’s own moves follows it, and any other move or coin branches off', () => {
  const study = studyAt(1);
  expect(afterRun(study, draftOf(study))).toMatchObject({ lines: [{ rounds }], line: 0, at: 2 });
  const other = { ...rounds[1], seed: 5 };
  const branched = afterRun(withDraft(study, other), other);
  expect(branched).toMatchObject({
    lines: [{ rounds }, { rounds: [rounds[0], other] }],
    line: 1,
    at: 2,
  });
  expect(draftOf({ ...branched, line: 0, at: 1 })).toEqual(rounds[1]);
  expect(withoutLine(branched, 0)).toMatchObject({ lines: [branched.lines[1]], line: 0, at: 2 });
});

test('setting up keeps a line that has been played, and begins again at a match’s end', () => {
  const once = afterSetUp(studyAt(3), settings, boundaries[3]);
  expect(once.lines[0].rounds).toEqual(rounds);
  expect(positionsIn(once.lines[1])).toEqual([{ ...boundaries[3], round: 0, generation: 0 }]);
  expect(afterSetUp(once, settings, boundaries[1]).lines).toHaveLength(2);
});

const LINK =
  '#v=1&mode=campaign&scoring=territory&edges=wrap&rounds=3&generations=4&cells=10&reinforcements=8&side=orange&position=CoaJAfbCyv9sWSvvhLKbYJIAJAAIAAA';

test('a link holds its position, in a format that does not change', () => {
  const task = { settings, position: boundaries[1], side: 'orange' };
  expect(makeFragment(task)).toBe(LINK);
  expect(parseFragment(LINK)).toEqual(task);
  expect(rowsOf(parseFragment(`${LINK}).`).position.board)).toEqual(rowsOf(boundaries[1].board));
});

test('a link that is cut short anywhere, or altered, is refused with the cause', () => {
  for (let length = 5; length < LINK.length; length++)
    expect(() => parseFragment(LINK.slice(0, length))).toThrow('cut short or damaged');
  expect(() => parseFragment(LINK.replace('v=1', 'v=2'))).toThrow('newer version');
  expect(() => parseFragment(LINK.replace('rounds=3', 'rounds=99'))).toThrow('rounds must');
  expect(() => parseFragment(LINK.replace('generations=4', 'generations=5'))).toThrow('damaged');
});
