import type { Phrase } from './phrases';

/** Model-labelled, over other specs. The ranking must not be tuned to these. */
export const freshPhrases: Record<string, Phrase[]> = {
  'asana.com.json': [
    ['all projects', '/projects'],
    ['tasks of each project', '/projects/{}/tasks'],
    ['subtasks', '/tasks/{}/subtasks'],
    ['teams in the workspace', '/workspaces/{}/teams'],
    ['goals with name and owner', '/goals'],
    ['comments on tasks', '/tasks/{}/stories'],
    ['audit log events from the past week', '/audit_log_events'],
    ['sections in a project', '/projects/{}/sections'],
  ],
  'kubernetes.io.json': [
    ['all pods', '/api/v1/pods'],
    ['deployments', '/apps/v1/deployments'],
    ['nodes of the cluster', '/api/v1/nodes'],
    ['namespaces', '/api/v1/namespaces'],
    ['cron jobs', '/batch/v1/cronjobs'],
    ['ingresses in every namespace', '/ingresses'],
    ['persistent volume claims', '/api/v1/persistentvolumeclaims'],
    ['services with name and labels', '/api/v1/services'],
  ],
  'microsoft.com/graph.json': [
    ['all users with display name and mail', '/v1.0/users'],
    ['groups', '/v1.0/groups'],
    ['members of each group', '/groups/{}/members'],
    ['service principals', '/v1.0/servicePrincipals'],
    ['registered applications', '/v1.0/applications'],
    ['sign-ins in the last 7 days', '/auditLogs/signIns'],
    ['managed devices', '/deviceManagement/managedDevices'],
    ['channels of every team', '/teams/{}/channels'],
    ['security alerts', '/security/alerts', '/security/alerts_v2'],
  ],
};
