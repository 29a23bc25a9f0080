export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const median = (values) => percentile(values, 0.5);
export const ratio = (value) => `${value.toFixed(value < 20 ? 2 : 0)}×`;

/** Prints one finding. `met` is null where there is no target. */
export function report(what, figures, target, met) {
  console.log(
    `${met === null ? '     ' : met ? 'ok   ' : 'MISS '}${what}\n       ${figures}${target ? ` (target: ${target})` : ''}`,
  );
}

export function timed(work) {
  const start = performance.now();
  const value = work();
  return { ms: performance.now() - start, value };
}

/** Runs each piece of work in turn, several times over, so that a slow spell hits them alike. */
export function interleaved(times, works) {
  const rounds = Array.from({ length: times }, () => works.map((work) => timed(work)));
  return works.map((_, index) => ({
    ms: median(rounds.map((round) => round[index].ms)),
    value: rounds[0][index].value,
  }));
}
