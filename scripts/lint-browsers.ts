// An ESLint rule that holds the page to its oldest browsers, by MDN's data. The usual plugin for
// this misses static methods, such as URL.canParse.
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data/types';
import type { Rule } from 'eslint';
import type ts from 'typescript';
import { OLDEST_BROWSERS } from '../shared/protocol/site.ts';

const { api, javascript } = createRequire(import.meta.url)(
  '@mdn/browser-compat-data',
) as CompatData;

/** Where the page uses these, it first looks whether they are there. */
const OPTIONAL = /^(Notification|Push|Cache|ServiceWorker)/;

interface TypeServices {
  readonly program?: ts.Program | null;
  getTypeAtLocation(node: object): ts.Type;
}

/** The oldest browsers that lack a class, or a member of it. One that MDN does not know is lacked by none. */
function browsersWithout(owner: string, member?: string, isStatic = false): string[] {
  if (OPTIONAL.test(owner)) return [];
  const parent: Identifier | undefined = api[owner] ?? javascript.builtins[owner];
  const ofClass = isStatic ? parent?.[`${member}_static`] : undefined;
  const feature = member ? (ofClass ?? parent?.[member]) : parent;
  const support: Partial<Record<string, unknown>> = feature?.__compat?.support ?? {};
  return Object.entries(OLDEST_BROWSERS).flatMap(([browser, oldest]) => {
    const statements = [support[browser] ?? []].flat() as { version_added: string | false }[];
    const isThere = statements.some(
      ({ version_added: since }) => parseFloat(String(since).replace('≤', '')) <= Number(oldest),
    );
    return isThere || statements.length === 0 ? [] : `${browser} ${oldest}`;
  });
}

export const oldestBrowsers: Rule.RuleModule = {
  meta: { messages: { missing: '{{name}} is missing from {{browsers}}.' } },
  create(context): Rule.RuleListener {
    const types = context.sourceCode.parserServices as TypeServices;
    const check = (node: Rule.Node, owner = '', member?: string, isStatic = false): void => {
      const browsers = browsersWithout(owner, member, isStatic).join(' and ');
      const name = member ? `${owner}.${member}` : owner;
      if (browsers) context.report({ node, messageId: 'missing', data: { name, browsers } });
    };
    return {
      NewExpression(node) {
        if (node.callee.type === 'Identifier') check(node, node.callee.name);
      },
      MemberExpression(node) {
        const { object, property, computed } = node;
        if (computed || property.type !== 'Identifier') return;
        const isClass = object.type === 'Identifier' && /^[A-Z]/.test(object.name);
        const type = isClass || !types.program ? undefined : types.getTypeAtLocation(object);
        check(node, isClass ? object.name : type?.getSymbol()?.name, property.name, isClass);
      },
    };
  },
};
