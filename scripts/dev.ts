import concurrently from 'concurrently';

const { result } = concurrently(
  [
    { name: 'compile', command: 'tsc -p tsconfig.build.json --watch --preserveWatchOutput' },
    { name: 'server', command: 'node --watch --watch-preserve-output dist/cli/main.js serve' },
    { name: 'page', command: 'vite --clearScreen false' },
  ],
  { killOthersOn: ['failure', 'success'], prefixColors: 'auto' },
);

await result.catch(() => {
  process.exitCode = 1;
});
