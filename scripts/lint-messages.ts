// ESLint rules for translation: messages must be sound, and no English may go around them.
import type { Rule } from 'eslint';
import type ts from 'typescript';
import { messageOf } from '../shared/text/refusal.ts';
import { MESSAGE_ARGUMENT } from './messages/calls.ts';
import { parametersOf } from './messages/catalogues.ts';

interface TypeServices {
  readonly program?: ts.Program | null;
  getTypeAtLocation(node: object): ts.Type;
}

export const soundMessages: Rule.RuleModule = {
  meta: {
    messages: {
      literal:
        'A message and its context must be string literals, so that the build can find them.',
      syntax: 'This is not valid ICU MessageFormat: {{cause}}.',
      missing: 'No value is given for {{name}}.',
      unused: 'The message does not use {{name}}.',
    },
  },
  create: (context) => ({
    CallExpression(node) {
      const { callee, arguments: all } = node;
      const index = callee.type === 'Identifier' ? MESSAGE_ARGUMENT.get(callee.name) : undefined;
      if (index === undefined) return;
      const [message, values] = [all.at(index), all.at(index + 1)];
      if (all.at(0)?.type !== 'Literal' || message?.type !== 'Literal')
        return context.report({ node, messageId: 'literal' });
      let wanted: string[];
      try {
        wanted = parametersOf(String(message.value)).map((name) => name.replace(/[<>]/g, ''));
      } catch (error) {
        return context.report({ node, messageId: 'syntax', data: { cause: messageOf(error) } });
      }
      const written = (values?.type === 'ObjectExpression' ? values.properties : []).map((each) =>
        each.type === 'Property' && each.key.type === 'Identifier' ? each.key.name : null,
      );
      const services = context.sourceCode.parserServices as TypeServices;
      const isGiven = (name: string): boolean =>
        values && services.program
          ? services.getTypeAtLocation(values).getProperty(name) !== undefined
          : written.includes(name) || written.includes(null) || (!!values && written.length === 0);
      for (const name of wanted)
        if (!isGiven(name)) context.report({ node, messageId: 'missing', data: { name } });
      for (const name of written)
        if (name && !wanted.includes(name))
          context.report({ node, messageId: 'unused', data: { name } });
    },
  }),
};

/** What is the same in every language: names of the product and of formats, keys, and the like. */
const NOT_ENGLISH =
  /P2life|JavaScript|Python|RLE|CSV|GIF|JSON|(Ctrl|Shift)\+\w*|^(Enter|Escape|Shift|Control|Alt|Meta|Tab|Backspace|Home|End)$|Arrow(Up|Down|Left|Right)/g;

/** A capitalised word, two words in a row, or a word that ends a sentence. */
const PROSE = /(^|\s)[A-Z][a-z]+(?![\w-])|(^|\s)[a-z]{2,} [a-z]{2,}(\s|[.,:]|$)|\s[a-z]{2,}[.?!…]$/;

const SHOWN_ATTRIBUTES =
  /^(label|title|alt|placeholder|action|aria-(label|description|valuetext))$/;

/** Text under one of these nodes is a message already, or is meant for a program or a programmer. */
const EXEMPT = [
  'CallExpression[callee.name=/^t(In|Rich)?$/] > Literal',
  'JSXAttribute[name.name=/^(class|style|d|rel|sandbox|allow)$/] *',
  'BinaryExpression[operator=/^([!=]==|in)$/] > Literal',
  'SwitchCase > Literal',
  'TSLiteralType *',
  'Property > Literal.key',
  'Property[key.name=/^(key|kind)$/] > *.value',
  'NewExpression[callee.name=/^(TypeError|RangeError|RegExp)$/] *',
].join(', ');

export const noBareEnglish: Rule.RuleModule = {
  meta: { messages: { english: 'Put "{{text}}" in a call of t, so that it is translated.' } },
  create(context): Rule.RuleListener {
    const exempt = new Set<object>();
    const check = (node: Rule.Node, text: string, isShown: boolean): void => {
      const rest = text.replace(NOT_ENGLISH, '');
      if (!exempt.has(node) && (isShown ? /[a-z]{2}/i : PROSE).test(rest))
        context.report({ node, messageId: 'english', data: { text: text.trim().slice(0, 40) } });
    };
    /** Whether the value goes straight into the page, perhaps as one branch of a condition. */
    const isShown = (node: Rule.Node): boolean => {
      const parent = node.parent as unknown as { type: string; name?: { name: string } } & object;
      if (/^(Conditional|Logical)Expression$|^JSXExpressionContainer$/.test(parent.type))
        return isShown(parent as Rule.Node);
      if (parent.type === 'JSXAttribute') return SHOWN_ATTRIBUTES.test(parent.name?.name ?? '');
      return /^JSX(Element|Fragment)$/.test(parent.type);
    };
    return {
      [EXEMPT]: (node: Rule.Node) => void exempt.add(node),
      'JSXText:exit': (node: Rule.Node) =>
        check(node, context.sourceCode.getText(node).replace(/&\w+;/g, ''), true),
      'Literal:exit': (node) =>
        typeof node.value === 'string' ? check(node, node.value, isShown(node)) : undefined,
      'TemplateLiteral:exit': (node) =>
        check(node, node.quasis.map(({ value }) => value.raw).join('0'), isShown(node)),
    };
  },
};
