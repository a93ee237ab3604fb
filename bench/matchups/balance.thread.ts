export { default } from '@/cli/balance/balance.thread';
