import { toError } from '@backstage/errors';
import {
  type Evaluation,
  type EvaluationRequest,
  evaluationRequestSchema,
  evaluationSchema,
} from '@tributary/plugin-data-sources-common';
import { DefinitionCompiler } from '../../expressions';
import { createRoute, type Route } from '../Route';

async function evaluate(request: EvaluationRequest): Promise<Evaluation> {
  const { text, isTemplate, item, variables = {} } = request;
  const compiler = new DefinitionCompiler([], Object.keys(variables));
  try {
    const compiled = isTemplate
      ? compiler.jsonTemplate(text)
      : compiler.expression(text);
    if (item === undefined) {
      return {};
    }
    const scope = { item, variables };
    return {
      value: await ('render' in compiled
        ? compiled.render(scope)
        : compiled.evaluate(scope)),
    };
  } catch (error) {
    return { error: toError(error).message };
  }
}

export const evaluationRoutes: Route[] = [
  createRoute({
    operationId: 'evaluate',
    summary: 'Gives the value of an expression for an item, as a run would',
    method: 'post',
    path: '/evaluate',
    access: { allOf: ['manage'] },
    body: evaluationRequestSchema,
    response: evaluationSchema,
    handle: ({ body }) => evaluate(body),
  }),
];
