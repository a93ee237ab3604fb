export { playLabBatch as default } from '@/engine/appraisal';
