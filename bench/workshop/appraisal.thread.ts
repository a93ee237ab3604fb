export { default } from '@/cli/balance/appraisal.thread';
