// A Java bot is compiled once, with the files beside it that it uses.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

/** How a class file writes the type of `main(String[])`. */
const MAIN_TYPE = '([Ljava/lang/String;)V';

export function hasJavaMain(file: string): boolean {
  return /\bvoid\s+main\s*\(/.test(readFileSync(file, 'latin1'));
}

function requireCompiler(file: string): void {
  const { status, stdout } = spawnSync('java', ['--list-modules'], { encoding: 'utf8' });
  if (status !== 0)
    throw new Error(
      `A JDK, 11 or later, is needed for ${file}, and "java" does not run. Install it, or write "cmd:COMMAND ${file}".`,
    );
  if (!stdout.includes('jdk.compiler'))
    throw new Error(`The "java" here has no compiler, which ${file} needs. Install a JDK.`);
}

/** The arguments with which `java` runs the bot. */
export function javaCommand(file: string): string[] {
  requireCompiler(file);
  const classes = mkdtempSync(join(tmpdir(), 'p2life-'));
  process.once('exit', () => rmSync(classes, { recursive: true, force: true }));
  const javac = ['--module', 'jdk.compiler/com.sun.tools.javac.Main'];
  const { status } = spawnSync('java', [
    ...javac,
    '-d',
    classes,
    '-sourcepath',
    dirname(file),
    file,
  ]);
  const mains = readdirSync(classes, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.class'))
    .filter((path) => [MAIN_TYPE, 'main', basename(file)].every(isIn(join(classes, path))));
  const main =
    mains.find((path) => basename(path, '.class') === basename(file, '.java')) ?? mains[0];
  // Run as source, a file may have another name than its public class. If it does not compile even
  // so, the errors are the bot's fault in each game, and the other bots still play.
  if (status !== 0 || !main) return [resolve(file)];
  return ['-cp', classes, main.slice(0, -'.class'.length).replace(/[\\/]/g, '.')];
}

function isIn(file: string): (text: string) => boolean {
  const content = readFileSync(file);
  return (text) => content.includes(text);
}
