// Cards that players make, their sets, and the gallery. The rules for a made card are in `engine/made`.
import { defineModule } from '@/server/modules/module';
import { eraseWorkshop, exportWorkshop } from './made';
import { workshopRouter } from './routers/workshop';

export * from './made';
export * from './routers/inputs';

export const workshopModule = defineModule({
  routers: { workshop: workshopRouter },
  api: {},
  endings: [],
  jobs: () => [],
  accountData: [
    { tables: ['made_cards', 'made_sets', 'card_likes'], export: { workshop: exportWorkshop }, erase: eraseWorkshop },
  ],
});
