import { expose } from 'comlink';
import { planTurn } from '@/engine/bot';

expose(planTurn);
