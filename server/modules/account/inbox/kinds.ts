/**
 * The facts that each kind of notice holds, as plain JSON. A feature adds its kinds in its own `notices.ts`, as
 * `collection/trades/notices.ts` does. Notices are stored, so a released kind keeps its name and its facts. The inbox
 * adds `id`, `from`, `read` and `createdAt`, so no fact has one of those names.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface NoticeKinds {}

export type Notice = { [Kind in keyof NoticeKinds]: { kind: Kind } & NoticeKinds[Kind] }[keyof NoticeKinds];
