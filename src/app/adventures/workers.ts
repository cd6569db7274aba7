// Long work, off the main thread. A worker runs the very files that the page has, so the rules are cached once.

/** A newer request may take over at each `yield`. `tell` gives an answer without that. */
export type Work<Request, Answer> = (request: Request, tell: (answer: Answer) => void) => Iterator<Answer, void>;

export interface Working<Request> {
  /** Replaces whatever was being done. */
  ask: (request: Request) => void;
  stop: () => void;
}

function inSlices<Request, Answer>(
  work: Work<Request, Answer>,
  tell: (answer: Answer) => void,
  onFault: (error: unknown) => void,
): Working<Request> {
  const { port1, port2 } = new MessageChannel();
  let answers: Iterator<Answer, void> | undefined;
  port1.onmessage = () => {
    try {
      const next = answers?.next();
      if (next?.done === false) {
        port2.postMessage(null);
        tell(next.value);
      } else answers = undefined;
    } catch (error) {
      onFault(error);
    }
  };
  return {
    ask(request) {
      if (!answers) port2.postMessage(null);
      answers = work(request, tell);
    },
    stop: () => port1.close(),
  };
}

/** Does nothing, unless this is the worker that was started with `url`. */
export function serveAt<Request, Answer>(url: string, work: Work<Request, Answer>): void {
  if (location.href !== url) return;
  const { ask } = inSlices(work, (answer) => postMessage(answer), reportError);
  addEventListener('message', ({ data }) => ask(data));
}

/** A worker fetches its files afresh. If they are out of reach, the page has them already, and does the work itself. */
export function startWorker<Request, Answer>(
  url: string,
  work: Work<Request, Answer>,
  onAnswer: (answer: Answer) => void,
  onFault: () => void,
): Working<Request> {
  const worker = new Worker(url, { type: 'module' });
  let here: Working<Request> | undefined;
  let latest: Request;
  worker.onmessage = ({ data }) => {
    worker.onerror = onFault;
    onAnswer(data);
  };
  worker.onerror = () => {
    worker.terminate();
    here ??= inSlices(work, onAnswer, onFault);
    here.ask(latest);
  };
  return {
    ask(request) {
      latest = request;
      if (here) here.ask(request);
      else worker.postMessage(request);
    },
    stop() {
      worker.onerror = null;
      worker.terminate();
      here?.stop();
    },
  };
}
