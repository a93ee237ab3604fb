import { TRPCError } from '@trpc/server';

type Code =
  | 'BAD_REQUEST'
  | 'UNAUTHORIZED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'PRECONDITION_FAILED'
  | 'PAYLOAD_TOO_LARGE'
  | 'TOO_MANY_REQUESTS'
  | 'SERVICE_UNAVAILABLE';

/** An error whose message is written for the player. Every other error reaches them as a fixed sentence. */
export class Refusal extends TRPCError {
  constructor(code: Code, message: string) {
    super({ code, message });
  }
}
