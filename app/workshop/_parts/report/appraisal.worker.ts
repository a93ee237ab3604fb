import { type Batch, playBatch } from '@/engine/appraisal';

addEventListener('message', ({ data }: MessageEvent<Batch>) => postMessage(playBatch(data)));
