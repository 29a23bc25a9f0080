// Works out how to run whatever is given as a BOT, and says before any game if it cannot be run.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, extname, join, resolve } from 'node:path';
import { packageFile } from '../../server/system/package-files.ts';
import { LEVEL_NAMES } from '../../shared/bots/bot.ts';
import { hasJavaMain, javaCommand } from './java.ts';

export const SHELL_PREFIX = 'cmd:';

export interface Program {
  /** A module is JavaScript that exports a function. Any other program speaks the line protocol. */
  readonly kind: 'module' | 'lines';
  /** A module's file; or a command, which goes to the shell if there are no `args`. */
  readonly command: string;
  readonly args?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** A Python bot need not flush its output, and most likely uses the kit. */
  readonly isPython?: boolean;
  /** The working directory, if it is not ours. */
  readonly cwd?: string;
}

type Language = 'python' | 'java' | 'module' | 'executable';

function isExecutable(file: string): boolean {
  if (process.platform === 'win32') return /\.exe$/i.test(file);
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function languageOf(file: string): Language | null {
  const extension = extname(file).toLowerCase();
  if (extension === '.py') return 'python';
  if (extension === '.java') return 'java';
  if (/^\.[cm]?[jt]s$/.test(extension)) return 'module';
  // On a memory stick every file is marked as executable, so the mark alone proves nothing.
  const content = readFileSync(file);
  if (content.includes(0) || content.toString('latin1', 0, 2) === '#!')
    return isExecutable(file) ? 'executable' : null;
  return extension === '' ? 'module' : null;
}

/** The one program in a folder; or of several, the one that is named bot or main. */
function botIn(folder: string): string {
  const programs = readdirSync(folder).filter((name) => {
    const file = join(folder, name);
    if (name.startsWith('.') || !statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    const language = languageOf(file);
    if (language === 'java') return hasJavaMain(file);
    // A Makefile or a README is no module.
    return language === 'module' ? extname(name) !== '' : language !== null;
  });
  const named = programs.filter((name) => /^(bot|main)(\.\w+)?$/i.test(name));
  const found = named.length > 0 ? named : programs;
  if (found.length === 1) return join(folder, found[0]);
  throw new Error(
    found.length === 0
      ? `The folder ${folder} holds no .py, .js or .java program, and no executable.`
      : `The folder ${folder} holds ${found.join(', ')}. Name just one of them bot or main.`,
  );
}

function pythonProgram(file: string): Program {
  const commands = process.platform === 'win32' ? [['python'], ['py', '-3']] : [['python3']];
  const found = commands.find(
    ([command, ...args]) => spawnSync(command, [...args, '--version']).status === 0,
  );
  if (!found)
    throw new Error(
      `Python 3 is needed for ${file}, and "${commands[0][0]}" does not run. Install it, or write "cmd:COMMAND ${file}".`,
    );
  const [command, ...args] = found;
  return {
    kind: 'lines',
    command,
    args: [...args, '-u', resolve(file)],
    env: pythonEnv(),
    isPython: true,
  };
}

/** It offers the kit, leaves no cache in the bot's folder, and hashes strings alike in every run. */
function pythonEnv(): NodeJS.ProcessEnv {
  const PYTHONPATH = [packageFile('dist/python'), process.env.PYTHONPATH]
    .filter(Boolean)
    .join(delimiter);
  return { PYTHONPATH, PYTHONDONTWRITEBYTECODE: '1', PYTHONHASHSEED: '0' };
}

function programOfFile(file: string): Program {
  switch (languageOf(file)) {
    case 'python':
      return pythonProgram(file);
    case 'java':
      return { kind: 'lines', command: 'java', args: javaCommand(file) };
    case 'module':
      return { kind: 'module', command: resolve(file) };
    case 'executable':
      return { kind: 'lines', command: resolve(file), args: [], env: pythonEnv() };
    case null:
      throw new Error(
        `${file} is not Python, JavaScript, Java or an executable. Compile it and give the executable, or write "cmd:COMMAND".`,
      );
  }
}

/** `bot` is anything but a level. */
export function programOf(bot: string): Program {
  const command = bot.startsWith(SHELL_PREFIX) ? bot.slice(SHELL_PREFIX.length) : '';
  if (command.trim()) return { kind: 'lines', command, env: pythonEnv() };
  const found = statSync(bot, { throwIfNoEntry: false });
  if (found?.isFile()) return programOfFile(bot);
  if (found?.isDirectory()) return { ...programOfFile(botIn(bot)), cwd: bot };
  throw new Error(
    `"${bot}" is neither a file nor a level: ${LEVEL_NAMES}. For a command, write "cmd:COMMAND".`,
  );
}
