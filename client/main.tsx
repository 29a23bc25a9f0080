import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './App.tsx';

const mount = document.getElementById('app');
if (mount) render(<App />, mount);
