import { expose } from 'comlink';
import { playBatch } from '@/engine/appraisal';

expose(playBatch);
