// What one player does alone, where the server keeps score: the ladder, the campaign, puzzles and draft runs. The tutorial and
// practice run wholly in the browser.
import { defineModule } from '@/server/modules/module';
import { advanceCampaign, eraseFeats, listFeats } from './campaign';
import { rateLadderGame } from './ladder';
import { erasePuzzles, exportPuzzles } from './puzzles';
import { campaignRouter } from './routers/campaign';
import { ladderRouter } from './routers/ladder';
import { puzzleRouter } from './routers/puzzle';
import { runRouter } from './routers/run';
import { advanceRun, eraseRuns, exportRuns } from './runs';

export * from './campaign';
export * from './ladder';
export * from './puzzles';
export * from './runs';

export const soloModule = defineModule({
  routers: { campaign: campaignRouter, ladder: ladderRouter, puzzle: puzzleRouter, run: runRouter },
  api: {},
  endings: [advanceCampaign, advanceRun, rateLadderGame],
  jobs: () => [],
  accountData: [
    { tables: ['campaign_feats'], export: { campaign: listFeats }, erase: eraseFeats },
    {
      tables: ['puzzle_solvers', 'puzzle_first_tries', 'puzzle_days'],
      export: { puzzles: exportPuzzles },
      erase: erasePuzzles,
    },
    { tables: ['runs'], export: { runs: exportRuns }, erase: eraseRuns },
  ],
});
