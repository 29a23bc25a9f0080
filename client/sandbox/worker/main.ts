// The worker in which one author's bot runs. scripts/build-sandbox.ts puts it into the sandbox's page.
import { BotFault } from '../../../shared/referee/faults.ts';
import { MOST_LOG_CHARACTERS } from '../../../shared/referee/match.ts';
import { messageOf } from '../../../shared/text/refusal.ts';
import { KEPT_LOG_CHARACTERS, type PythonFiles, type Question } from '../messages.ts';
import { javaScriptInterpreter } from './javascript.ts';
import type { Host, Interpreter } from './interpreter.ts';
import { pythonInterpreter } from './python.ts';

/** More cells than any budget, but few enough to send. */
const MOST_CELLS_SENT = 1001;

async function serve(port: MessagePort, python: PythonFiles | null): Promise<void> {
  const send = port.postMessage.bind(port);
  let printed = 0;
  let isStopped = false;
  const host: Host = {
    log(text) {
      if (printed < KEPT_LOG_CHARACTERS && text !== '') {
        const kept = text.slice(0, KEPT_LOG_CHARACTERS - printed);
        send({
          type: 'log',
          text: printed + text.length < KEPT_LOG_CHARACTERS ? kept : `${kept}…`,
        });
      }
      if ((printed += text.length) > MOST_LOG_CHARACTERS) host.stop('flooded');
    },
    stop(key) {
      // The bot may catch the error and go on, but by then the page is ending this worker.
      if (!isStopped) send({ type: 'fault', fault: { key }, isFatal: true });
      isStopped = true;
      throw new BotFault({ key });
    },
  };
  const fail = (error: unknown): void => {
    if (isStopped) return;
    if (error instanceof BotFault) send({ type: 'fault', fault: error.fault, line: error.line });
    else send({ type: 'fault', fault: { key: 'failed', error: messageOf(error) }, isFatal: true });
  };
  const answer = async (play: Interpreter, question: Question): Promise<void> => {
    printed = 0;
    const cells = await play(question);
    const json = JSON.stringify(Array.isArray(cells) ? cells.slice(0, MOST_CELLS_SENT) : cells);
    send({ type: 'move', json: json ?? 'null' });
  };

  // Workers of its own would let a bot take every core.
  // eslint-disable-next-line p2life/no-bare-english -- It is the name of a global.
  Reflect.deleteProperty(self, 'Worker');
  try {
    const play = python ? await pythonInterpreter(python, host) : javaScriptInterpreter(host);
    port.onmessage = ({ data }: MessageEvent<Question>) => void answer(play, data).catch(fail);
    send({ type: 'ready' });
  } catch (error) {
    fail(error);
  }
}

self.onmessage = ({ data, ports }: MessageEvent<PythonFiles | null>) => void serve(ports[0], data);
