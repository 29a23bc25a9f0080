// The engine's kernel, in AssemblyScript. shared/life/kernel.ts is its only user.
export { exportPlane, startEngine, step, takeCensus, importPlane } from './engine';
export { playOut, startPlayouts, importStartPlane } from './playout';
export { readRle, startRle } from './rle';
