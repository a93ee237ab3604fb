import { access, OK, SIGN_IN } from '@/server/testing/access';

/** The one hand in a puzzle is the solver's, and belongs to no player. */
const POSED = 'shows "hand":[';

export default access(async ({ owner }) => {
  const { id } = await owner.api.puzzle.next();
  return {
    daily: [undefined, POSED, POSED],
    get: [{ id }, POSED, POSED],
    next: [undefined, OK, OK],
    solve: [{ id, commands: [] }, OK, OK],
    hint: [{ id, commands: [] }, OK, OK],
    claim: [{ days: {} }, SIGN_IN, OK],
    solution: [{ id }, OK, OK],
  };
});
