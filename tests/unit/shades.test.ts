import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FURTHEST_ZOOM, shadesOfBoard, shadesOfShares } from '../../client/board/shades.ts';
import { cellsOf, SIDES } from '../../shared/life/board.ts';
import { seededRandom } from '../../shared/life/random.ts';
import { LIFE, P2LIFE } from '../../shared/life/rule.ts';
import { makeSoup } from '../../shared/patterns/soup.ts';

test('each block in view counts its own cells, at every zoom', () => {
  const scenes = fc.record({
    rule: fc.constantFrom(LIFE, P2LIFE),
    density: fc.constantFrom(0.002, 0.4, 1),
    zoom: fc.nat(FURTHEST_ZOOM),
    x: fc.nat(99),
    y: fc.nat(69),
  });
  fc.assert(
    fc.property(scenes, ({ rule, density, zoom, x, y }) => {
      const board = makeSoup({ width: 100, height: 70 }, density, rule, seededRandom(x));
      const shades = shadesOfBoard(board, { x, y, width: 100 - x, height: 70 - y }, zoom);
      expect(shades.x << zoom).toBeLessThanOrEqual(x);
      expect(shades.y << zoom).toBeLessThanOrEqual(y);
      expect((shades.x + shades.width) << zoom).toBeGreaterThanOrEqual(100);
      expect((shades.y + shades.height) << zoom).toBeGreaterThanOrEqual(70);
      for (const side of SIDES) {
        const counts = new Uint16Array(shades.width * shades.height);
        for (const cell of cellsOf(board, side)) {
          const [column, row] = [(cell[0] >> zoom) - shades.x, (cell[1] >> zoom) - shades.y];
          if (column >= 0 && row >= 0) counts[row * shades.width + column]++;
        }
        expect((shades[side] ?? counts.map(() => 0)).join()).toBe(counts.join());
      }
    }),
  );
});

test('a block of the plane with a single cell still shows', () => {
  const blocks = { x: 0, y: 0, width: 3, height: 1 };
  const { blue, full } = shadesOfShares(Float32Array.of(0, 1e-30, 1), blocks, 60);
  expect([...blue]).toEqual([0, 1, full]);
});
