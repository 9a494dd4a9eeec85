import { useLayoutEffect, useState } from 'preact/hooks';
import { createActor } from 'xstate';
import { jobMachine, type Job } from './job-machine.ts';

interface JobState<Output> {
  state: 'idle' | 'running' | 'failed';
  /** Of the last that succeeded. */
  output?: Output;
  /** It is ignored while another runs, as a second tap should be. */
  run: (job: Job<Output>) => void;
  /** It cancels any that runs. */
  replace: (job: Job<Output>) => void;
}

export function useJob<Output = void>(): JobState<Output> {
  const [actor] = useState(() => createActor(jobMachine));
  const [{ value, context }, setSnapshot] = useState(() => actor.getSnapshot());
  useLayoutEffect(() => {
    actor.subscribe(setSnapshot);
    actor.start();
    return () => void actor.stop();
  }, []);
  return {
    state: value,
    output: context.output as Output | undefined,
    run: (job) => actor.send({ type: 'RUN', job }),
    replace: (job) => actor.send({ type: 'REPLACE', job }),
  };
}
