import { isJsonObject } from '@tributary/plugin-data-sources-common';
import {
  type Connector,
  IncompleteReadError,
} from '@tributary/plugin-data-sources-node';
import LinkHeader from 'http-link-header';
import { parseBody } from '../../formats';
import { secretsOf } from './auth/secretsOf';
import { compileCall } from './compileCall';
import { HttpConnection } from './HttpConnection';
import { type HttpRequest, httpRequestSchema } from './httpRequest';
import { type HttpSettings, httpSettingsSchema } from './httpSettings';
import { describeCall } from './messages';

export const httpConnector: Connector<
  HttpSettings,
  HttpRequest,
  HttpConnection
> = {
  type: 'http',
  settingsSchema: httpSettingsSchema,
  requestSchema: httpRequestSchema,
  secretsOf,
  connect: options => new HttpConnection(options),
  compile(request, compiler) {
    const firstCall = compileCall(request, compiler);
    const records = request.records
      ? compiler.at('records').expression(request.records)
      : undefined;
    return {
      async *read(connection, context) {
        let call = await firstCall(context.scope, connection.baseUrl);
        const visited = new Set<string>();
        while (!visited.has(call.url.href)) {
          visited.add(call.url.href);
          const answer = await connection.send(call, context);
          if (answer.status >= 300) {
            throw new Error(`${describeCall(call)} answered ${answer.status}`);
          }
          const body = await parseBody(answer.body, {
            contentType: answer.headers['content-type'],
          });
          const positional = visited.size > 1;
          if (records) {
            yield {
              records: await records.select({ ...context.scope, item: body }),
              positional,
            };
          } else if (Array.isArray(body)) {
            yield { records: body, positional };
          } else if (context.step === 'enrich' && isJsonObject(body)) {
            yield { records: [], toAnswer: () => body };
          } else {
            throw new Error(
              `${describeCall(call)} did not answer with a list. Set records`,
            );
          }
          const [next] = LinkHeader.parse(answer.headers.link ?? '').rel(
            'next',
          );
          if (!next) {
            return;
          }
          call = { ...call, url: new URL(next.uri, answer.url) };
          if (call.url.origin !== connection.baseUrl.origin) {
            throw new IncompleteReadError('The next page is on another origin');
          }
        }
        throw new IncompleteReadError('A page came twice');
      },
    };
  },
};
