import { expose } from 'comlink';
import { playLabBatch } from '@/engine/appraisal';

expose(playLabBatch);
