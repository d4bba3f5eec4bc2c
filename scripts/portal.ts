/** The portal with no demo: `./dev portal --config FILE`. */

import { startPortal } from './startPortal';

startPortal(['app-config.yaml']);
