export { deliverPushes } from './deliver';
export { push } from './queue';
export {
  endpointInput,
  exportSubscriptions,
  pushStatus,
  subscribe,
  subscriptionInput,
  unsubscribe,
} from './subscriptions';
