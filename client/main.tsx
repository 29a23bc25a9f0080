import { render } from 'preact';
import { trimLink } from '../shared/text/links.ts';
import { player, refreshPlayer } from './api/player.ts';
import { followSite } from './api/site.ts';
import { App } from './app/App.tsx';
import { becomeApp } from './browser/app.ts';
import { rememberChosenLanguage } from './browser/language.ts';
import { explainFailedImports } from './browser/missing-parts.ts';
import { unlockSoundOnGesture } from './browser/sounds.ts';
import { ignoreStrayClicks } from './ui/double-click.ts';
import { keepTranslatedTextLive } from './ui/translation.ts';
import './styles.css';

const address = new URL(location.href);
address.pathname = trimLink(address.pathname);
if (address.href !== location.href) history.replaceState(history.state, '', address);

rememberChosenLanguage();
if (player.value === undefined) void refreshPlayer();
followSite();
becomeApp();
explainFailedImports();
ignoreStrayClicks();
unlockSoundOnGesture();
keepTranslatedTextLive(document.body);

const mount = document.getElementById('app');
if (mount) render(<App />, mount);
