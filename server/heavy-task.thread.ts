import { parentPort, workerData } from 'node:worker_threads';
import { operate } from './operate';
import type { HeavyTask } from './operator';
import { StartError } from './platform/start-error';

const { settings, name, args }: HeavyTask = workerData;

parentPort?.postMessage(
  await operate(settings, name, args).catch((error: unknown) => {
    if (error instanceof StartError) return { ok: false, text: error.message };
    throw error;
  }),
);
