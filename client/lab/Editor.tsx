import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { EditorState, Prec, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Language } from '../../shared/protocol/contests.ts';
import { t } from '../../shared/text/translate.ts';
import { EDITOR_PHRASES } from './editor-phrases.ts';

const tint = (colour: string, share: number): string =>
  `color-mix(in srgb, var(--${colour}) ${share}%, transparent)`;

/** The colours are the page's own, so they follow its theme. */
const THEME = [
  EditorView.theme({
    '&': { height: '100%', fontSize: 'var(--code-size)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'ui-monospace, monospace' },
    '.cm-cursor': { borderColor: 'var(--text)' },
    '.cm-gutters, .cm-panels, .cm-tooltip': {
      borderColor: 'var(--line)',
      background: 'var(--surface)',
      color: 'var(--muted)',
    },
    '.cm-button, .cm-textfield': { background: 'var(--sunken)', color: 'var(--text)' },
    '.cm-activeLine, .cm-activeLineGutter': { background: tint('muted', 7) },
    '.cm-selectionBackground': { background: `${tint('accent', 25)} !important` },
    '.cm-line.at-fault': { background: tint('danger', 9), boxShadow: 'inset 3px 0 var(--danger)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--accent)' },
      { tag: [tags.string, tags.number, tags.bool, tags.null], color: 'var(--good)' },
      { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: 'bold' },
    ]),
  ),
];

const setFaultMark = StateEffect.define<DecorationSet>();

/** The mark on the line at fault. Any edit takes it away. */
const faultMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { docChanged, effects }) =>
    effects.find((effect): effect is StateEffect<DecorationSet> => effect.is(setFaultMark))
      ?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

interface Props {
  readonly language: Language;
  readonly source: string;
  readonly onChange: (source: string) => void;
  readonly onRun: () => void;
  /** The line to mark, counted from 1, and what is wrong with it. */
  readonly line?: number;
  readonly message?: string;
}

/** Give it a new `key` for another bot, so that undo does not reach from one into another. */
export function Editor(props: Props): JSX.Element {
  const { language, source, line, message = '' } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>();
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const run = (): boolean => (latest.current.onRun(), true);
    const view = (editor.current = new EditorView({
      doc: source,
      // Only in a shadow root does CodeMirror do without a <style>, which the page's policy forbids.
      parent: host.current?.attachShadow({ mode: 'open' }),
      extensions: [
        basicSetup,
        THEME,
        EditorState.phrases.of(EDITOR_PHRASES),
        faultMark,
        language === 'python' ? [python(), indentUnit.of('    ')] : javascript(),
        Prec.high(keymap.of([{ key: 'Mod-Enter', run }])),
        keymap.of([indentWithTab]),
        // A dropped file is opened as a new bot, and not pasted into this one.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
        EditorView.contentAttributes.of({
          tabindex: '0',
          'aria-label': t('The bot’s code. To leave it, press Escape and then Tab.'),
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) latest.current.onChange(state.doc.toString());
        }),
      ],
    }));
    return () => view.destroy();
  }, []);

  // Another tab may have changed the bot.
  useLayoutEffect(() => {
    const { state } = editor.current ?? {};
    if (state && !state.doc.eq(state.toText(source)))
      editor.current?.dispatch({ changes: { from: 0, to: state.doc.length, insert: source } });
  }, [source]);

  useEffect(() => {
    const view = editor.current;
    if (!view) return;
    const { doc } = view.state;
    const marked = line && line > 0 ? [doc.line(Math.min(line, doc.lines))] : [];
    const mark = Decoration.line({ class: 'at-fault', attributes: { title: message } });
    const marks = Decoration.set(marked.map(({ from }) => mark.range(from)));
    view.dispatch({
      effects: [
        setFaultMark.of(marks),
        ...marked.map(({ from }) => EditorView.scrollIntoView(from)),
      ],
    });
  }, [line, message]);

  return <div ref={host} class="editor" translate={false} data-typing />;
}
