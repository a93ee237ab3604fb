export { playBatch as default } from '@/engine/appraisal';
