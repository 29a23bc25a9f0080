// The package's exports: what a bot or a script needs. Whatever is here must keep working for good.
export { wakeSquares as wake } from './analysis/wake.ts';
export type { Bot, BotView } from './bots/bot.ts';
// `SimulatedRound` was released as `Forecast`. It is not the forecast of analysis/forecast.ts.
export { type SimulatedRound as Forecast, legalSquares, simulate } from './bots/toolkit.ts';
export {
  type Board,
  type Cell,
  cellsOf,
  countCells,
  makeBoard,
  rowsOf,
  type Side,
  sideAt,
} from './life/board.ts';
export { Engine } from './life/engine.ts';
export { LIFE, P2LIFE } from './life/rule.ts';
export { flipped, rotated, shifted } from './patterns/shape.ts';
export { STAMPS } from './patterns/stamps.ts';
export { draftFault, isLegal } from './match/placement.ts';
export type { Settings } from './match/settings.ts';
