import type { Route } from '../Route';
import { datasetRoutes } from './datasetRoutes';
import { integrationRoutes } from './integrationRoutes';
import { publicationRoutes } from './publicationRoutes';
import { runRoutes } from './runRoutes';

export const routes: Route[] = [
  ...integrationRoutes,
  ...datasetRoutes,
  ...runRoutes,
  ...publicationRoutes,
];
