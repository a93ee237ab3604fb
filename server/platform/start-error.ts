/** Something that the operator must put right. It is printed as one line, without a stack. */
export class StartError extends Error {}

/** The code of a system error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
