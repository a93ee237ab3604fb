import { TRPCError } from '@trpc/server';

type RefusalKind =
  | 'BAD_REQUEST'
  | 'UNAUTHORIZED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'PRECONDITION_FAILED'
  | 'PAYLOAD_TOO_LARGE'
  | 'TOO_MANY_REQUESTS'
  | 'SERVICE_UNAVAILABLE';

/** What a program reads in place of a refusal's sentence. A released code keeps its name and its values. */
export interface RefusalData {
  code: string;
  values: Record<string, string | number | readonly string[]>;
}

/** An error whose message is written for the player. Every other error reaches them as a fixed sentence. */
export class Refusal extends TRPCError {
  readonly refusal: RefusalData;

  /** `kind` decides the HTTP status. */
  constructor(kind: RefusalKind, code: string, message: string, values: RefusalData['values'] = {}) {
    super({ code: kind, message });
    this.refusal = { code, values };
  }
}
